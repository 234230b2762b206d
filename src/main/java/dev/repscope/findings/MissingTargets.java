package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.event.ActorField;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.Time;
import dev.repscope.traffic.Verdict;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Actors that a client has, while it lacks what they stand on, are attached to, or refer to in a property. */
final class MissingTargets implements ProblemCheck {
    /** A base that follows sooner has only had a later turn. */
    private static final double LONG_SECONDS = 1;

    /** A large match may have thousands of waits. They then take turns, and their figures are lower bounds. */
    private static final int WAITS_PER_TICK = 64;

    /** An actor's need of another, on one connection. {@code property} is null for its base or attach parent. */
    private record Link(Connection connection, Actor actor, ActorType.@Nullable Property property, Actor target) {}

    /** A link whose target the client lacks. */
    private static final class Wait {
        final Link link;
        double sinceSeconds = Double.NaN;
        double seconds;

        /** Of the moments at which distance kept the target away, that at which it was farthest out of range. */
        @Nullable
        Verdict culled;

        long bunchBits;
        int updates;
        boolean arrived;
        double lookedSeconds;
        boolean skippedTicks;

        Wait(Link link) {
            this.link = link;
        }

        boolean isOutOfRange() {
            return culled != null;
        }

        /** A reference to something far away is meant to be null. */
        boolean hurts() {
            return Time.reaches(seconds, LONG_SECONDS) && (link.property() == null || !isOutOfRange());
        }
    }

    private record Key(ActorType type, ActorType.@Nullable Property property) {}

    private final Set<Link> watched = new HashSet<>();
    private final List<Wait> begun = new ArrayList<>();
    private final ArrayDeque<Wait> waits = new ArrayDeque<>();
    private final Map<Actor, Actor> parents = new HashMap<>();
    private final Map<Actor, Set<Actor>> children = new HashMap<>();
    private final ActorSet referrers = new ActorSet();
    private final Cases<Key, Wait> cases = new Cases<>(Comparator.comparing(Wait::hurts)
            .thenComparingDouble(wait -> wait.seconds)
            .thenComparingLong(wait -> -wait.link.connection().id())
            .thenComparingLong(wait -> -wait.link.actor().id()));
    private final Scene scene;
    private double previousTickSeconds;

    MissingTargets(Scene scene) {
        this.scene = scene;
    }

    @Override
    public Map<Problem, Fact> needs() {
        return Map.of(Problem.ARRIVAL_ORDER, Fact.EVERY_CHANGE);
    }

    @Override
    public void spawned(Actor actor) {
        reconfigured(actor);
    }

    @Override
    public void reconfigured(Actor actor) {
        Actor parent = actor.parent();
        if (parent != parents.get(actor)) {
            detach(actor);
            if (parent != null) {
                parents.put(actor, parent);
                children.computeIfAbsent(parent, any -> new LinkedHashSet<>()).add(actor);
                scene.connections().forEach(connection -> watch(new Link(connection, actor, null, parent)));
            }
        }
    }

    @Override
    public void changed(Actor actor, PropertyState property) {
        if (!actor.refs(property.property()).isEmpty()) {
            referrers.add(actor);
            scene.connections().forEach(connection -> watchRefs(connection, actor, property));
        }
    }

    @Override
    public void destroying(Actor actor) {
        detach(actor);
        List.copyOf(children.getOrDefault(actor, Set.of())).forEach(this::detach);
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        return new ConnectionObserver() {
            @Override
            public void opened(Channel channel, boolean forced) {
                Actor actor = channel.actor();
                if (actor.parent() != null || referrers.contains(actor)) {
                    scene.afterTurns(connection, () -> watchAll(connection, actor));
                }
            }

            @Override
            public void closed(Channel channel, CloseReason reason) {
                Set<Actor> left = reason.clientKeepsActor() ? null : children.get(channel.actor());
                if (left != null) {
                    scene.afterTurns(connection, () -> left.forEach(child -> watchAll(connection, child)));
                }
            }
        };
    }

    @Override
    public void tickEnded() {
        if (scene.isPastWindow()) {
            return;
        }
        for (int turns = Math.min(waits.size(), WAITS_PER_TICK); turns > 0; turns--) {
            lookAt(waits.remove());
        }
        begun.forEach(this::lookAt);
        begun.clear();
        previousTickSeconds = scene.seconds();
    }

    @Override
    public void ending() {
        waits.forEach(this::count);
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        cases.forEach((key, count, worst) -> found.add(draft(key, count, worst)));
    }

    private void lookAt(Wait wait) {
        wait.skippedTicks |= !Double.isNaN(wait.sinceSeconds) && wait.lookedSeconds < previousTickSeconds;
        if (goesOn(wait)) {
            waits.add(wait);
        } else {
            watched.remove(wait.link);
            count(wait);
        }
        wait.lookedSeconds = scene.seconds();
    }

    private void detach(Actor actor) {
        Actor parent = parents.remove(actor);
        if (parent != null) {
            children.computeIfPresent(parent, (same, all) -> all.remove(actor) && all.isEmpty() ? null : all);
        }
    }

    private void watchAll(Connection connection, Actor actor) {
        Actor parent = actor.parent();
        if (parent != null) {
            watch(new Link(connection, actor, null, parent));
        }
        if (referrers.contains(actor)) {
            scene.server().propertiesOf(actor).forEach(property -> watchRefs(connection, actor, property));
        }
    }

    private void watchRefs(Connection connection, Actor actor, PropertyState property) {
        if (property.barrierFor(connection.client(), true) == null
                || property.barrierFor(connection.client(), false) == null) {
            scene.server()
                    .refsOf(actor, property.property())
                    .forEach(target -> watch(new Link(connection, actor, property.property(), target)));
        }
    }

    private void watch(Link link) {
        boolean refuted =
                scene.isReplay() && !Phrases.isForced(link.target().type(), ActorField.NET_CULL_DISTANCE_SQUARED);
        if (!refuted && !scene.isPastWindow() && isBroken(link) && watched.add(link)) {
            begun.add(new Wait(link));
        }
    }

    private static boolean isBroken(Link link) {
        Connection connection = link.connection();
        Channel channel =
                link.actor().isDestroyed() || !connection.isOpen() ? null : connection.channelOf(link.actor());
        return channel != null
                && channel.clientHasCopy()
                && !link.target().isDestroyed()
                && !connection.holds(link.target());
    }

    /** Adds the time since the last look to a wait, unless it is over. */
    private boolean goesOn(Wait wait) {
        Link link = wait.link;
        Connection connection = link.connection();
        if (!isBroken(link) || !isCurrent(link)) {
            wait.arrived = connection.isOpen() && !link.target().isDestroyed() && connection.holds(link.target());
            wait.seconds +=
                    wait.arrived && !Double.isNaN(wait.sinceSeconds) ? scene.seconds() - previousTickSeconds : 0;
            return false;
        }
        // An actor in its grace period is on its way out, after its base.
        if (!scene.isCounting() || !scene.rules().isRelevant(link.actor(), connection) || isUnsent(link)) {
            return true;
        }
        long bunchBits =
                Objects.requireNonNull(connection.channelOf(link.actor())).bunchBits();
        if (Double.isNaN(wait.sinceSeconds)) {
            wait.sinceSeconds = scene.seconds();
        } else {
            wait.seconds += scene.seconds() - wait.lookedSeconds;
            wait.updates += bunchBits > wait.bunchBits ? 1 : 0;
        }
        wait.bunchBits = bunchBits;
        Verdict verdict = scene.verdictOn(link.target(), connection);
        if (verdict.isCulled() && (wait.culled == null || verdict.excessCm() > wait.culled.excessCm())) {
            wait.culled = verdict;
        }
        return link.property() == null || !wait.isOutOfRange();
    }

    private boolean isCurrent(Link link) {
        ActorType.Property property = link.property();
        return property == null
                ? link.actor().parent() == link.target()
                : link.actor().refs(property).contains(link.target().id());
    }

    /** A reference cannot be null on the client before it gets there. */
    private boolean isUnsent(Link link) {
        return link.property() != null
                && scene.server().propertiesOf(link.actor()).stream()
                        .anyMatch(state -> state.property().equals(link.property())
                                && !Double.isNaN(Copies.staleSinceSeconds(link.actor(), state, link.connection())));
    }

    private void count(Wait wait) {
        Link link = wait.link;
        if (link.property() == null ? wait.hurts() : !Double.isNaN(wait.sinceSeconds)) {
            cases.add(new Key(link.actor().type(), link.property()), wait);
        }
    }

    private Draft draft(Key key, long count, Wait wait) {
        Link link = wait.link;
        Actor target = link.target();
        Client client = link.connection().client();
        ActorType.Property property = key.property();
        String title = property == null
                ? key.type() + " was on a client without its "
                        + (link.actor().traits().pawn() ? "base" : "attach parent") + " for up to "
                        + Units.seconds(wait.seconds)
                : new Member(key.type(), property.name()) + " named an actor that the client did not have, "
                        + Units.times(count);
        Draft draft = new Draft(
                        Problem.ARRIVAL_ORDER, wait.hurts() ? Severity.WARNING : Severity.NOTE, key.type(), title)
                .harm(wait.seconds)
                .evidence(client + " had " + link.actor() + " without " + target + " from "
                        + Units.moment(wait.sinceSeconds)
                        + (wait.seconds > 0 ? " for " + Units.seconds(wait.seconds) : "")
                        + (wait.updates > 0
                                ? (wait.skippedTicks ? ", and got at least " : ", and got ")
                                        + Units.count(wait.updates, "update") + " of it meanwhile"
                                : "")
                        + (count > 1 ? " (the worst of " + Units.count(count) + ")." : "."))
                .evidence(whyAbsent(wait))
                .advice(
                        property == null
                                ? "A client cannot place an actor on something that it lacks. Make the base relevant wherever its riders are, and have it sent before them."
                                : "The reference is null until that actor arrives, when the OnRep runs again. Check for null there and in BeginPlay, or make the two relevant together.");
        Verdict culled = wait.culled;
        if (property == null && culled != null) {
            draft.suggest(culled.decider().type() + ":NetCullDistance="
                    + Phrases.roundUp(Math.max(culled.distanceCm() + 1, scene.cullDistanceCm(link.actor()))));
        }
        return draft.why(link.actor(), client)
                .why(target, client)
                .assuming(scene.isReplay(), "the relevancy settings of " + key.type());
    }

    private String whyAbsent(Wait wait) {
        Actor target = wait.link.target();
        if (!target.isReplicated()) {
            return target + " does not replicate.";
        }
        Verdict culled = wait.culled;
        if (culled != null) {
            return target
                    + (culled.decider() == target ? "" : " takes the relevancy of " + culled.decider() + ", which")
                    + " was at " + Units.metres(culled.distanceCm()) + ", against a cull distance of "
                    + Units.metres(culled.cullDistanceCm()) + ".";
        }
        return target + (wait.arrived ? " arrived after that." : " had not arrived by then.");
    }
}
