package dev.repscope.whatif;

import java.util.Arrays;
import java.util.List;

/** One class before and after. */
public record ClassShift(String name, Figures before, Figures after) {
    public Shift of(Measure measure) {
        return Shift.of(measure, before, after);
    }

    /** The prices that rose, and those that were measured only afterwards. */
    public List<Shift> prices() {
        return Arrays.stream(Measure.values())
                .filter(Measure::isPrice)
                .map(this::of)
                .filter(shift ->
                        shift.verdict() == Shift.Verdict.WORSE || (Double.isNaN(shift.before()) && !shift.isBlank()))
                .toList();
    }

    /** The same in words, such as "Staleness p95 0.033 s -> 0.1 s". */
    public List<String> pricesInWords() {
        return prices().stream()
                .map(shift -> shift.measure().label() + " " + shift.fromTo())
                .toList();
    }
}
