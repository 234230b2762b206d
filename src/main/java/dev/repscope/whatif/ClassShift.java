package dev.repscope.whatif;

import java.util.Arrays;
import java.util.List;

/** One class before and after. */
public record ClassShift(String name, Figures before, Figures after) {
    public Shift of(Measure measure) {
        boolean incidental = measure == Measure.POP_IN && before.popIns().areAsNearAs(after.popIns());
        return new Shift(measure, before.get(measure), after.get(measure), name, incidental);
    }

    /** The side effects that got worse, such as "Staleness p95 0.033 s -> 0.1 s". */
    public List<String> harms() {
        return Arrays.stream(Measure.values())
                .map(this::of)
                .filter(Shift::isHarm)
                // Every class resends something on a lossy link, which the match's totals tell.
                .filter(shift -> shift.measure() != Measure.RESENT)
                .filter(shift -> shift.measure() != Measure.ARRIVAL || hasOtherLinkDelay())
                // The median adds nothing where the tail has moved too.
                .filter(shift -> shift.measure() != Measure.MEDIAN_STALENESS
                        || !of(Measure.STALENESS).isHarm())
                .map(shift -> shift.measure().label() + " " + shift.fromTo())
                .toList();
    }

    boolean hasOtherLinkDelay() {
        return before.hasOtherLinkDelayThan(after);
    }

    boolean hasMoved() {
        return Arrays.stream(Measure.values())
                .map(this::of)
                .anyMatch(shift -> shift.isHarm() || shift.verdict() != Shift.Trend.SAME);
    }
}
