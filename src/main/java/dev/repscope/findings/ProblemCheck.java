package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Looks for one kind of problem. One that the analysis has all the counts for is only its {@link #find}. One that needs
 * more listens to the match, and to the missed-RPC table too if it implements {@link Rows}.
 */
@FunctionalInterface
interface ProblemCheck extends MatchObserver {
    /** Called once, after the match. */
    void find(Analysis analysis, List<Draft> found);

    /** The problems that it cannot rule out unless the source holds a fact. */
    default Map<Problem, Fact> needs() {
        return Map.of();
    }

    /** The problem that it can judge only by hearing every connection, if it has one. */
    default Optional<Problem> needsEveryConnection() {
        return Optional.empty();
    }

    @Override
    default ConnectionObserver connected(Connection connection) {
        return ConnectionObserver.NONE;
    }
}
