package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.text.Units;
import dev.repscope.traffic.CloseReason;
import dev.repscope.world.ActorType;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Classes that are awake and nearly always evaluated for nothing. */
final class DormancyCandidates implements ProblemCheck {
    static final double MANY_CONSIDERATIONS_PER_SECOND = 500;

    private static final int MANY_ACTORS = 100;
    private static final double MOSTLY_EMPTY = 0.95;

    /** An actor that is gone sooner, such as a projectile, would hardly have fallen asleep. */
    private static final int IDLE_EVALUATIONS_PER_OPEN = 5;

    /** How often a class is considered follows from these two fields alone, so a guess at them finds nothing. */
    static boolean isScheduleKnown(Analysis analysis, ActorType type) {
        return !Phrases.isAssumed(analysis, type, ActorField.NET_DORMANCY)
                && !Phrases.isAssumed(analysis, type, ActorField.NET_UPDATE_FREQUENCY);
    }

    @Override
    public Map<Problem, Fact> needs() {
        return Map.of(Problem.DORMANCY_CANDIDATE, Fact.CLASS_SETTINGS);
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        analysis.classes().stream()
                .filter(stats -> isScheduleKnown(analysis, stats.type()))
                .forEach(stats -> examine(analysis, stats).ifPresent(found::add));
    }

    private static Optional<Draft> examine(Analysis analysis, ClassStats stats) {
        Counts counts = stats.counts();
        long empty = counts.get(Counter.EMPTY_EVALUATIONS);
        long afterOpening = Math.max(empty, counts.get(Counter.EVALUATIONS) - counts.get(Counter.OPENS));
        double perSecond = Stats.considerationsPerSecond(analysis, stats);
        ActorFields defaults = stats.type().defaults();
        boolean canSleep = !stats.type().engineClass().isPawn()
                && !defaults.dormancy().isDormantState()
                && counts.closes(CloseReason.DORMANCY) == 0;
        if (!canSleep
                || stats.actorsThatCanSleep() < MANY_ACTORS
                || perSecond < MANY_CONSIDERATIONS_PER_SECOND
                || empty <= IDLE_EVALUATIONS_PER_OPEN * counts.get(Counter.OPENS)
                || empty < MOSTLY_EMPTY * afterOpening) {
            return Optional.empty();
        }
        double share = (double) empty / counts.get(Counter.EVALUATIONS);
        long allConsidered = analysis.classes().stream()
                .mapToLong(ClassStats::preReplications)
                .sum();
        return Optional.of(new Draft(
                        Problem.DORMANCY_CANDIDATE,
                        Severity.WARNING,
                        stats.type(),
                        (share > 0.999 && share < 1 ? "Over 99.9%" : Units.percent(share)) + " of the evaluations of "
                                + stats.name() + " sent nothing")
                .harm(perSecond)
                .evidence("Its " + Units.count(stats.actors(), "actor") + " were considered " + Units.number(perSecond)
                        + " times a second, which is " + Units.percent((double) stats.preReplications() / allConsidered)
                        + " of all PreReplication calls.")
                .evidence(Units.count(empty) + " of " + Units.count(counts.get(Counter.EVALUATIONS), "evaluation")
                        + " found no change.")
                .advice("Set NetDormancy to DORM_DormantAll, or DORM_Initial for actors placed in the map, and call"
                        + " FlushNetDormancy before each change. That saves server time more than bytes.")
                .suggest(stats.name() + ":NetDormancy=DORM_DormantAll", stats.name() + ":FlushOnChange=true"));
    }
}
