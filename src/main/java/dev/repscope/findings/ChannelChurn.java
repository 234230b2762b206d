package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ChurnedPair;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.event.ActorField;
import dev.repscope.text.Units;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Actors that a client destroys and respawns again and again (X15). */
final class ChannelChurn implements ProblemCheck {
    private static final int CHURNING_REOPENS = 3;

    private final Scene scene;

    ChannelChurn(Scene scene) {
        this.scene = scene;
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        analysis.classes().forEach(stats -> examine(analysis, stats).ifPresent(found::add));
    }

    private Optional<Draft> examine(Analysis analysis, ClassStats stats) {
        List<ChurnedPair> churning = stats.worstPairs().stream()
                .filter(pair -> pair.quickReopens() >= CHURNING_REOPENS)
                .toList();
        if (churning.isEmpty()) {
            return Optional.empty();
        }
        ChurnedPair worst = churning.get(0);
        Actor actor = worst.first().actor();
        Counts counts = stats.counts();
        double timeout = scene.rules().graceSeconds(actor);
        double absence = churning.stream()
                .mapToDouble(ChurnedPair::longestQuickAbsenceSeconds)
                .max()
                .orElseThrow();
        double farthestCm = churning.stream()
                .mapToDouble(ChurnedPair::farthestCloseCm)
                .max()
                .orElseThrow();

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
        List<String> remedies = new ArrayList<>();
        Actor culled = worst.culled();
        boolean allAlike = churning.stream()
                .map(ChurnedPair::culled)
                .allMatch(each -> each != null && culled != null && each.type() == culled.type());
        if (culled != null && allAlike && farthestCm >= scene.cullDistanceCm(culled)) {
            long enoughCm = Phrases.roundUp(farthestCm + 1);
            draft.suggest(culled.type() + ":NetCullDistance=" + enoughCm);
            remedies.add("a cull distance of " + Units.metres((double) enoughCm) + " in place of "
                    + Units.metres(scene.cullDistanceCm(culled))
                    + (culled.type() == stats.type() ? "" : " for " + culled.type() + ", whose relevancy it takes"));
        }
        List<String> longerGrace = scene.rules().cures().forAbsence(actor, absence);
        if (!longerGrace.isEmpty()) {
            draft.suggest(longerGrace);
            remedies.add(0, String.join(" with ", longerGrace));
        }
        String bridge = remedies.isEmpty()
                ? ""
                : "These absences would be bridged by " + String.join(", or by ", remedies) + " (one-pass estimates). ";
        ActorType culledType = culled == null ? stats.type() : culled.type();
        return Optional.of(draft.advice(bridge + "A client also keeps an actor that is placed in the map.")
                .why(actor, worst.first().client())
                .assuming(
                        Phrases.isAssumed(analysis, culledType, ActorField.NET_CULL_DISTANCE_SQUARED),
                        "the cull distance of " + culledType));
    }
}
