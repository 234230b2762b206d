package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ChurnedPair;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.text.Units;
import dev.repscope.traffic.CloseReason;
import dev.repscope.world.Actor;
import java.util.List;
import java.util.Optional;

/** What a class's own counts show: channels that come and go, and evaluations that find nothing. */
final class ClassChecks {
    private static final int CHURNING_REOPENS = 3;

    private static final int MANY_ACTORS = 100;
    private static final double MANY_CONSIDERATIONS_PER_SECOND = 500;
    private static final double MOSTLY_EMPTY = 0.95;

    private ClassChecks() {}

    static void find(Analysis analysis, List<Draft> found) {
        for (ClassStats stats : analysis.classes()) {
            churn(analysis, stats).ifPresent(found::add);
            dormancyCandidate(analysis, stats).ifPresent(found::add);
        }
    }

    private static Optional<Draft> churn(Analysis analysis, ClassStats stats) {
        List<ChurnedPair> churning = stats.worstPairs().stream()
                .filter(pair -> pair.quickReopens() >= CHURNING_REOPENS)
                .toList();
        if (churning.isEmpty()) {
            return Optional.empty();
        }
        ChurnedPair worst = churning.get(0);
        Actor actor = worst.first().actor();
        Counts counts = stats.counts();
        double timeout = analysis.settings().relevantTimeoutSeconds();
        double absence = churning.stream()
                .mapToDouble(ChurnedPair::longestQuickAbsenceSeconds)
                .max()
                .orElseThrow();
        double farthestCm = churning.stream()
                .mapToDouble(ChurnedPair::farthestCloseCm)
                .max()
                .orElseThrow();
        // Tests come up to a second apart, so another run may see an absence as that much longer.
        long enoughSeconds = (long) Math.ceil(absence) + 1;
        Draft draft = new Draft(
                        Problem.CHANNEL_CHURN,
                        Severity.WARNING,
                        stats.type(),
                        stats.name() + " was destroyed and respawned " + Units.times(counts.get(Counter.REOPENS)))
                .harm((double) counts.get(Counter.QUICK_REOPENS))
                .evidence(actor + " was respawned " + Units.times(worst.reopens()) + " on "
                        + worst.first().client() + ", "
                        + Units.times(worst.quickReopens()) + " within "
                        + Units.seconds(worst.longestQuickAbsenceSeconds() - timeout) + " of the "
                        + Units.seconds(timeout)
                        + " grace period ending. Each time, BeginPlay and every OnRep run again.")
                .evidence("The class's respawns cost " + Units.bits((double) counts.get(Counter.RESPAWN_BITS)) + ".");
        String remedy = "RelevantTimeout=" + enoughSeconds + " would bridge these absences";
        if (farthestCm >= actor.traits().cullDistanceCm()) {
            long enoughCm = Phrases.roundUp(farthestCm + 1);
            draft.suggest(stats.name() + ":NetCullDistance=" + enoughCm);
            remedy += ", and so would a cull distance of " + Units.metres((double) enoughCm) + " in place of "
                    + Units.metres(actor.traits().cullDistanceCm());
        }
        return Optional.of(draft.advice(remedy + " (one-pass estimates). A client also keeps an actor that is dormant"
                        + " or placed in the map.")
                .suggest("RelevantTimeout=" + enoughSeconds)
                .why(actor, worst.first().client())
                .assuming(
                        Phrases.isAssumed(analysis, stats.type(), ActorField.NET_CULL_DISTANCE_SQUARED),
                        "the cull distance of " + stats.name()));
    }

    private static Optional<Draft> dormancyCandidate(Analysis analysis, ClassStats stats) {
        Counts counts = stats.counts();
        long empty = counts.get(Counter.EMPTY_EVALUATIONS);
        long afterOpening = Math.max(empty, counts.get(Counter.EVALUATIONS) - counts.get(Counter.OPENS));
        double perSecond = stats.preReplications() / (analysis.toSeconds() - analysis.fromSeconds());
        ActorFields defaults = stats.type().defaults();
        boolean canSleep = !stats.type().engineClass().isPawn()
                && !defaults.flag(ActorField.ONLY_RELEVANT_TO_OWNER)
                && !defaults.dormancy().isDormantState()
                && counts.closes(CloseReason.DORMANCY) == 0;
        if (!canSleep
                || stats.actors() < MANY_ACTORS
                || perSecond < MANY_CONSIDERATIONS_PER_SECOND
                || empty == 0
                || empty < MOSTLY_EMPTY * afterOpening) {
            return Optional.empty();
        }
        long allConsidered = analysis.classes().stream()
                .mapToLong(ClassStats::preReplications)
                .sum();
        return Optional.of(new Draft(
                        Problem.DORMANCY_CANDIDATE,
                        Severity.WARNING,
                        stats.type(),
                        Units.percent((double) empty / counts.get(Counter.EVALUATIONS)) + " of the evaluations of "
                                + stats.name() + " sent nothing")
                .harm(perSecond)
                .evidence("Its " + Units.count(stats.actors(), "actor") + " were considered " + Units.number(perSecond)
                        + " times a second, which is " + Units.percent((double) stats.preReplications() / allConsidered)
                        + " of all PreReplication calls.")
                .evidence(Units.count(empty) + " of " + Units.count(counts.get(Counter.EVALUATIONS), "evaluation")
                        + " found no change.")
                .advice("Set NetDormancy to DORM_DormantAll, or DORM_Initial for actors placed in the map, and call"
                        + " FlushNetDormancy before each change. That saves server time more than bytes.")
                .suggest(stats.name() + ":NetDormancy=DORM_DormantAll", stats.name() + ":FlushOnChange=true")
                .assuming(
                        Phrases.isAssumed(analysis, stats.type(), ActorField.NET_DORMANCY)
                                || Phrases.isAssumed(analysis, stats.type(), ActorField.NET_UPDATE_FREQUENCY),
                        "the dormancy and NetUpdateFrequency of " + stats.name()));
    }
}
