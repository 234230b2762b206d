package dev.repscope.whatif.tune;

import dev.repscope.event.ActorClass;
import dev.repscope.event.Names;
import dev.repscope.whatif.ClassShift;
import dev.repscope.whatif.Figures;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.Shift;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What one change does: the tuned match replayed without it, against the tuned match.
 *
 * @param sideEffects in words: those that rose for its own class, and then for others
 */
public record Effect(Change change, Figures without, Figures with, List<String> sideEffects) {
    /** The costs by which a change is judged. */
    public static final List<Measure> SAVINGS = List.of(Measure.BYTES, Measure.SATURATED_TICKS, Measure.REPLICATION_MS);

    public static final String METHOD = "An effect is the tuned match against the same match without that one change,"
            + " so the effects do not add up.";

    private static final int OTHERS_SHOWN = 2;

    static Effect of(Change change, Trial without, Trial with) {
        ActorClass type = change.type();
        List<String> sideEffects = new ArrayList<>();
        List<String> ofOthers = new ArrayList<>();
        for (Trial.OfClass is : with.classes().values()) {
            String payer = is.type().name();
            List<String> paid = new ClassShift(payer, without.of(is.type()).figures(), is.figures()).harms();
            if (type != null && payer.equals(type.name())) {
                sideEffects.addAll(paid);
            } else {
                paid.forEach(sideEffect -> ofOthers.add(payer + ": " + sideEffect));
            }
        }
        if (change.needsFlushes()) {
            sideEffects.add("The game must flush before each change");
        }
        if (type != null
                && with.of(type).use().isKeptOutOfRange()
                && !without.of(type).use().isKeptOutOfRange()) {
            sideEffects.add("Clients keep it out of range, where it is out of date");
        }
        ofOthers.stream().limit(OTHERS_SHOWN).forEach(sideEffects::add);
        if (ofOthers.size() > OTHERS_SHOWN) {
            sideEffects.add("and " + (ofOthers.size() - OTHERS_SHOWN) + " more of other classes");
        }
        return new Effect(
                change,
                without.totals(),
                with.totals(),
                sideEffects.isEmpty() ? List.of("None measured") : sideEffects);
    }

    /** On the whole match. */
    public Shift on(Measure measure) {
        return Shift.of(measure, without, with);
    }

    /** "bytes -12%, saturated ticks -40%, server work -3%". */
    public String savings() {
        return savings(this::on);
    }

    static String savings(Function<Measure, Shift> shifts) {
        return SAVINGS.stream()
                .map(shifts)
                .filter(shift -> !shift.isBlank())
                .map(shift -> Names.fold(shift.measure().label()) + " " + shift.percent())
                .collect(Collectors.joining(", "));
    }
}
