package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Episode;
import dev.repscope.analysis.Join;
import dev.repscope.analysis.Overload;
import dev.repscope.analysis.Sighting;
import dev.repscope.event.ActorField;
import dev.repscope.text.Units;
import dev.repscope.traffic.SystemProfile;
import dev.repscope.traffic.Time;
import dev.repscope.world.ActorType;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/** Actors that saturation kept below the cut-off. */
final class StarvedClasses implements ProblemCheck {
    private static final double LONG_WAIT_SECONDS = 1;

    private record Wait(Episode episode, Episode.Starved starved) {
        static final BinaryOperator<Wait> LONGER = BinaryOperator.maxBy(
                Comparator.comparingDouble(wait -> wait.starved().longestSeconds()));
    }

    private final Scene scene;

    StarvedClasses(Scene scene) {
        this.scene = scene;
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        Map<ActorType, Wait> worst = new HashMap<>();
        for (Episode episode : analysis.episodes()) {
            if (episode.isLong() && !hasItsOwnFinding(episode, analysis)) {
                episode.starved().stream()
                        .filter(starved -> Time.reaches(starved.longestSeconds(), LONG_WAIT_SECONDS))
                        .forEach(starved -> worst.merge(starved.type(), new Wait(episode, starved), Wait.LONGER));
            }
        }
        for (ClassStats stats : analysis.classes()) {
            Wait wait = worst.get(stats.type());
            if (wait != null) {
                found.add(draft(analysis, stats, wait.episode(), wait.starved()));
            }
        }
    }

    /** Everything waits behind a debt, and for its place in a join. A join that leaves actors out has starved them. */
    private static boolean hasItsOwnFinding(Episode episode, Analysis analysis) {
        Join join = episode.join();
        return switch (Overload.Cause.of(episode, analysis)) {
            case TRAFFIC -> false;
            case JOIN -> join == null || join.missing() == 0;
            case RPC_DEBT, RESTATEMENT -> true;
        };
    }

    private Draft draft(Analysis analysis, ClassStats stats, Episode episode, Episode.Starved starved) {
        ActorType type = stats.type();
        Sighting start = starved.longest();
        SystemProfile.Vocabulary words = analysis.system().words();
        boolean hasNetPriority = scene.rules().usesNetPriority(start.actor());
        long cutOff = episode.cutOffPriority();
        boolean grave = !starved.hadChannel() && starved.longestSeconds() >= RateAdvice.GRAVE_SECONDS;
        Draft draft = new Draft(
                        Problem.STARVATION,
                        grave ? Severity.ERROR : Severity.WARNING,
                        type,
                        type + " waited up to " + Units.seconds(starved.longestSeconds()) + " for bandwidth"
                                + (stats.neverArrived() > 0
                                        ? ", and " + Units.count(stats.neverArrived(), "actor") + " never arrived"
                                        : ""))
                .harm(starved.longestSeconds())
                .evidence(
                        start.actor() + " was deferred on " + start.client() + " from " + Units.moment(start.seconds())
                                + ". Its " + words.priority() + " reached " + words.spell(starved.priority())
                                + (cutOff < 0
                                        ? ", and no actor was sent at all."
                                        : ", and the cut-off averaged " + words.spell(cutOff) + "."))
                .evidence("Its class was deferred " + Units.times(starved.waits()) + " in that episode.")
                .advice(
                        !hasNetPriority
                                ? "Free some bandwidth: update the classes that spend the most less often, or cull them sooner."
                                : starved.hadChannel() || !words.channels()
                                        ? "Free some bandwidth, or raise this class's NetPriority so that it needs less age to get through."
                                        : "An actor with no channel does not gain priority by waiting, so it may never arrive. Free"
                                                + " some bandwidth, or raise its NetPriority or SpawnPrioritySeconds.")
                .whyAt(RateAdvice.lastTickOf(starved, episode));
        if (stats.neverArrived() > 0) {
            draft.evidence(
                    "What never arrived was relevant and deferred, and then not sent for as long as it and the connection"
                            + " lasted. The count is for the connection that lacked the most.");
        }
        boolean rateAssumed = RateAdvice.isRateAssumed(analysis);
        // No priority helps an actor while none at all is sent.
        boolean priorityCouldHelp = (hasNetPriority && cutOff >= 0) || rateAssumed;
        return RateAdvice.withEnoughRate(draft, analysis, episode)
                .assuming(
                        priorityCouldHelp && Phrases.isAssumed(analysis, type, ActorField.NET_PRIORITY),
                        (rateAssumed ? "the connection's rate and " : "") + "the NetPriority of " + type);
    }
}
