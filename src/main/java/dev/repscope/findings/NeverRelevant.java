package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Replicated actors that no client could receive from any distance. */
final class NeverRelevant implements ProblemCheck {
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

    private record Group(ActorType type, Cause cause) {}

    private final Cases<Group, Actor> groups = new Cases<>();
    private final ActorSet replicated = new ActorSet();
    private final Scene scene;

    /** Once the window has ended, those that had a cause then. No others are judged after that. */
    private @Nullable Set<Actor> suspects;

    NeverRelevant(Scene scene) {
        this.scene = scene;
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        return new ConnectionObserver() {
            @Override
            public void opened(Channel channel, boolean forced) {
                Actor actor = channel.actor();
                // A call can open an owner-only actor's channel, and replication still passes it over.
                if (!replicated.contains(actor) && !(forced && actor.traits().onlyRelevantToOwner())) {
                    scene.afterTurns(connection, () -> replicated.add(actor));
                }
            }
        };
    }

    @Override
    public void destroying(Actor actor) {
        examine(actor);
    }

    @Override
    public void tickEnded() {
        if (suspects == null && scene.isPastWindow()) {
            suspects = scene.server().actors().stream()
                    .filter(actor -> causeOf(actor) != null)
                    .collect(Collectors.toSet());
        }
    }

    @Override
    public void ending() {
        scene.server().actors().forEach(this::examine);
    }

    @Override
    public Optional<Problem> needsEveryConnection() {
        return Optional.of(Problem.NEVER_RELEVANT);
    }

    @Override
    public boolean awaitsReplication() {
        return suspects != null
                && suspects.stream().anyMatch(actor -> !actor.isDestroyed() && !replicated.contains(actor));
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        groups.forEach((group, actors, first) -> found.add(draft(analysis, group, actors, first)));
    }

    /** Judges an actor by its last state. */
    private void examine(Actor actor) {
        Cause cause = suspects == null || suspects.contains(actor) ? causeOf(actor) : null;
        if (cause != null) {
            groups.add(new Group(actor.type(), cause), actor);
        }
    }

    /** Null if it has replicated, could have, or was never given the chance. */
    private @Nullable Cause causeOf(Actor actor) {
        Explanations rules = scene.rules();
        Cause cause = replicated.contains(actor) ? null : causeFor(actor, rules, scene.connections());
        return cause != null && rules.hasBeenConsidered(actor) && rules.statusOf(actor) == Explanations.Status.ACTIVE
                ? cause
                : null;
    }

    private static Draft draft(Analysis analysis, Group group, long actors, Actor first) {
        ActorType type = group.type();
        return new Draft(
                        Problem.NEVER_RELEVANT,
                        Severity.WARNING,
                        type,
                        Units.count(actors, "actor") + " of " + type + " never replicated to anyone")
                .harm((double) actors)
                .evidence(first + " was never relevant, because " + group.cause().clause + ".")
                .evidence("A larger cull distance would change nothing.")
                .advice(group.cause().advice + " If no client needs it, turn off bReplicates.")
                .why(first, null)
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
