package dev.repscope.whatif.tune;

import java.util.List;
import java.util.Optional;

/**
 * The values worth trying for one setting, from the mildest to the boldest.
 *
 * @param startsTurned whether the search starts at the boldest, as it does with a change that is likely to save
 */
record Knob(List<Change> steps, boolean startsTurned) {
    /** Its present step, if the plan has one. */
    Optional<Change> stepIn(Plan plan) {
        return steps.stream().filter(plan.changes()::contains).findFirst();
    }

    boolean isOfTheClassOf(Knob other) {
        return steps.get(0).reaches(other.steps.get(0).type());
    }

    Plan turnedFully(Plan plan) {
        return plan.with(steps.get(steps.size() - 1));
    }

    /** Empty if it is at its boldest. */
    Optional<Plan> turnedUp(Plan plan) {
        int next = indexIn(plan) + 1;
        return next < steps.size() ? Optional.of(plan.with(steps.get(next))) : Optional.empty();
    }

    Plan turnedDown(Plan plan) {
        int index = indexIn(plan);
        return index > 0 ? plan.with(steps.get(index - 1)) : turnedOff(plan);
    }

    Plan turnedOff(Plan plan) {
        return stepIn(plan).map(plan::without).orElse(plan);
    }

    private int indexIn(Plan plan) {
        return stepIn(plan).map(steps::indexOf).orElse(-1);
    }
}
