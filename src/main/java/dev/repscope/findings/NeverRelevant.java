package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.text.Units;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Replicated actors that no client could receive from any distance. */
final class NeverRelevant {
    private enum Cause {
        HIDDEN(
                "it is hidden and its root has no collision",
                "Show it, give its root collision, or set bAlwaysRelevant."),
        NO_ROOT(
                "it has no root component",
                "Give it a root component, or set bAlwaysRelevant or bNetUseOwnerRelevancy."),
        NO_OWNER(
                "it is bOnlyRelevantToOwner and has no owner",
                "Call SetOwner on the server, or clear bOnlyRelevantToOwner."),
        INDIRECT_OWNER(
                "it is bOnlyRelevantToOwner, and its direct owner is not a player's controller, pawn or view target",
                "Make the player's pawn or controller its direct owner, or use bNetUseOwnerRelevancy instead.");

        final String clause;
        final String advice;

        Cause(String clause, String advice) {
            this.clause = clause;
            this.advice = advice;
        }
    }

    private record Suspect(Actor actor, Cause cause) {}

    private final List<Suspect> suspects = new ArrayList<>();
    private final BitSet replicated = new BitSet();

    /** Judges an actor by its state as it is destroyed, or as the match ends. */
    void examine(Actor actor, ServerView server, List<Connection> connections) {
        Cause cause = causeFor(actor, server.explanations(), connections);
        boolean considered = server.explanations().nextUpdateSeconds(actor) > Double.NEGATIVE_INFINITY;
        if (cause != null && considered && server.explanations().statusOf(actor) == Explanations.Status.ACTIVE) {
            suspects.add(new Suspect(actor, cause));
        }
    }

    /** Replication, rather than an RPC, opened a channel for it. */
    void opened(Actor actor) {
        replicated.set(actor.index());
    }

    void find(Analysis analysis, List<Draft> found) {
        Map<List<Object>, List<Suspect>> byClassAndCause = suspects.stream()
                .filter(suspect -> !replicated.get(suspect.actor().index()))
                .collect(Collectors.groupingBy(
                        suspect -> List.of(suspect.actor().type(), suspect.cause()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        byClassAndCause.values().forEach(group -> found.add(draft(analysis, group)));
    }

    private static Draft draft(Analysis analysis, List<Suspect> group) {
        Suspect first = group.get(0);
        ActorType type = first.actor().type();
        return new Draft(
                        Problem.NEVER_RELEVANT,
                        Severity.WARNING,
                        type,
                        Units.count(group.size(), "actor") + " of " + type + " never replicated to anyone")
                .harm(group.size())
                .evidence(first.actor() + " was never relevant, because " + first.cause().clause + ".")
                .evidence("A larger cull distance would change nothing.")
                .advice(first.cause().advice + " If no client needs it, turn off bReplicates.")
                .why(first.actor(), null)
                .assuming(analysis.match().assumesClassSettings(), "the relevancy flags of " + type);
    }

    private static @Nullable Cause causeFor(Actor actor, Explanations rules, List<Connection> connections) {
        Traits traits = actor.traits();
        if (actor.hasOverrides() || traits.playerController()) {
            return null;
        }
        if (traits.onlyRelevantToOwner() && !traits.pawn()) {
            if (actor.owner() == null) {
                return Cause.NO_OWNER;
            }
            // What a bot owns is rightly sent to nobody.
            boolean stranded = actor.owningClient() != null
                    && connections.stream().noneMatch(connection -> rules.isNetOwner(actor, connection));
            return stranded ? Cause.INDIRECT_OWNER : null;
        }
        RelevancyRule rule = actor.owningClient() == null ? rules.ruleWithoutTie(actor) : null;
        return rule == RelevancyRule.HIDDEN_WITHOUT_COLLISION
                ? Cause.HIDDEN
                : rule == RelevancyRule.NO_ROOT_COMPONENT ? Cause.NO_ROOT : null;
    }
}
