package dev.repscope.whatif;

import dev.repscope.analysis.Counter;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Staleness and pop-in are measured on what is sent, so they flatter a setting that sends nothing. */
final class UnmeasuredEffects {
    private UnmeasuredEffects() {}

    static Stream<String> of(ClassOutcome before, ClassOutcome after, boolean sameMatch) {
        List<String> effects = new ArrayList<>();
        double wasCm = before.use().cullDistanceCm();
        double isCm = after.use().cullDistanceCm();
        boolean narrower = isCm < wasCm || (Double.isNaN(wasCm) && !Double.isNaN(isCm));
        if (narrower && after.use().isKeptOutOfRange()) {
            effects.add(after.name() + " is placed or dormant, so it does not pop in: clients keep it, and it now stays"
                    + " out of date from " + Units.metres(isCm) + " away.");
        }
        if (after.use().isKeptOutOfRange() && !before.use().isKeptOutOfRange() && !Double.isNaN(isCm)) {
            effects.add("Clients now keep " + after.name()
                    + " when it goes out of range, since it is dormant, and it is out of date there.");
        }
        // In another match, a class may fall silent only because nobody used it.
        if (!sameMatch) {
            return effects.stream();
        }
        if (sent(before, Counter.PROPERTY_BITS) && !sent(after, Counter.PROPERTY_BITS)) {
            effects.add("No property of " + after.name() + " is sent any more, so it has no staleness to measure.");
        } else if (sent(before, Counter.OPENS)
                && !sent(after, Counter.OPENS)
                && !after.use().isAllPlaced()) {
            effects.add(after.name() + " no longer reaches any client.");
        } else if (isUpdated(before) && !isUpdated(after)) {
            effects.add(after.name() + " is no longer updated once it has arrived, so it has no staleness to measure.");
        }
        return effects.stream();
    }

    private static boolean sent(ClassOutcome outcome, Counter counter) {
        return outcome.stats().counts().get(counter) > 0;
    }

    private static boolean isUpdated(ClassOutcome outcome) {
        return !Double.isNaN(outcome.figures().get(Measure.STALENESS))
                || !Double.isNaN(outcome.figures().get(Measure.WAKE_DELAY));
    }
}
