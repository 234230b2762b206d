package dev.repscope.whatif.tune;

import dev.repscope.analysis.Run;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Changes to be made together, at most one to a setting. A class's come after its parent's, and so beat them. */
record Plan(List<Change> changes) {
    static final Plan NONE = new Plan(List.of());

    private static final Comparator<Change> PARENTS_FIRST =
            Comparator.comparingInt(Change::depth).thenComparing(Change::key);

    Plan with(Change change) {
        return new Plan(Stream.concat(without(change).changes.stream(), Stream.of(change))
                .sorted(PARENTS_FIRST)
                .toList());
    }

    /** With that setting left as it was. */
    Plan without(Change change) {
        return new Plan(changes.stream()
                .filter(other -> !other.key().equals(change.key()))
                .toList());
    }

    Run applyTo(Run base) {
        Run run = base;
        for (Change change : changes) {
            for (String assignment : change.assignments()) {
                run = run.with(assignment);
            }
        }
        return run;
    }
}
