package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Sighting;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.PropertyState;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What Destroy took with it, since it allows no last update (D12): a change, or the whole of a short life. */
final class LostWithDestroy implements ProblemCheck {
    /** Below this share of a class's destroyed actors, it is chance and not the way that the game is written. */
    private static final double HABITUAL_SHARE = 0.2;

    /** What has waited longer was held back by something else, which has a finding of its own. */
    private static final double RECENT_SECONDS = 1;

    /** A value that changes this often is a stream, like movement, and nobody waits for its last sample. */
    private static final double STREAM_HZ = 5;

    private static final int STREAM_VERSIONS = 5;

    /** {@code seconds} is how long before Destroy the change or the spawn came. */
    private record Lost(Sighting destroyed, double seconds) {}

    private final Cases<Member, Lost> changes = new Cases<>();
    private final Cases<ActorType, Lost> lives = new Cases<>();
    private final Map<ActorType, Long> destroyed = new HashMap<>();
    private final Scene scene;

    LostWithDestroy(Scene scene) {
        this.scene = scene;
    }

    @Override
    public Map<Problem, Fact> needs() {
        return Map.of(Problem.LOST_CHANGE, Fact.EVERY_CHANGE);
    }

    @Override
    public void destroying(Actor actor) {
        if (!scene.isCounting() || scene.isReplay() || !actor.isReplicated() || actor.isTornOff()) {
            return;
        }
        destroyed.merge(actor.type(), 1L, Long::sum);
        double ageSeconds = scene.ageSeconds(actor);
        if (ageSeconds < RECENT_SECONDS
                && !actor.isPlaced()
                && scene.connections().stream().noneMatch(connection -> connection.holds(actor))) {
            firstClient(
                            actor,
                            connection -> connection.isReady()
                                    && connection.client().hasLevelOf(actor)
                                    && scene.rules().isRelevant(actor, connection))
                    .ifPresent(where -> lives.add(actor.type(), new Lost(where, ageSeconds)));
        } else if (!actor.traits().temporary() || !scene.rules().sendsTemporaryActorsOnce()) {
            scene.server().propertiesOf(actor).forEach(property -> examine(actor, property));
        }
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        changes.forEach(
                (property, count, first) -> found.add(
                        draft(
                                        property.type(),
                                        count,
                                        first,
                                        "lost the last change of " + property.name() + " with Destroy")
                                .evidence(story(first, "changed"))
                                .advice(
                                        "Destroy sends no last update. Use TearOff, which sends one, or call ForceNetUpdate and delay the end with SetLifeSpan.")));
        lives.forEach(
                (type, count, first) -> found.add(
                        draft(type, count, first, "never reached a client that was in range")
                                .evidence(story(first, "spawned"))
                                .advice(
                                        "An actor is first sent after its tick's gameplay, if there is bandwidth. Keep it alive with SetLifeSpan, or send a multicast on a lasting actor.")));
    }

    private void examine(Actor actor, PropertyState property) {
        double agoSeconds = scene.seconds() - property.lastChangeSeconds();
        if (!Copies.isMovement(actor, property) && !isStream(property)) {
            firstClient(
                            actor,
                            connection -> isRecent(agoSeconds, connection.channelOf(actor))
                                    && !Double.isNaN(Copies.staleSinceSeconds(actor, property, connection))
                                    && Copies.isWatching(connection, actor, scene.rules()))
                    .ifPresent(where -> changes.add(Member.of(actor, property), new Lost(where, agoSeconds)));
        }
    }

    private boolean isRecent(double agoSeconds, @Nullable Channel channel) {
        return agoSeconds <= RECENT_SECONDS
                || (channel != null && agoSeconds <= scene.rules().longestPeriodSeconds(channel));
    }

    private static boolean isStream(PropertyState property) {
        return property.version()
                >= Math.max(
                        STREAM_VERSIONS, STREAM_HZ * (property.lastChangeSeconds() - property.firstChangeSeconds()));
    }

    private Optional<Sighting> firstClient(Actor actor, Predicate<Connection> test) {
        return scene.connections().stream()
                .filter(test)
                .findFirst()
                .map(connection -> new Sighting(actor, connection.client(), scene.seconds()));
    }

    private Draft draft(ActorType type, long count, Lost first, String predicate) {
        long all = destroyed.getOrDefault(type, count);
        return new Draft(
                        Problem.LOST_CHANGE,
                        count >= HABITUAL_SHARE * all ? Severity.WARNING : Severity.NOTE,
                        type,
                        Units.count(count) + " of " + Units.count(all, "destroyed actor") + " of " + type + " "
                                + predicate)
                .harm((double) count)
                .why(first.destroyed().actor(), first.destroyed().client());
    }

    private static String story(Lost lost, String event) {
        Sighting end = lost.destroyed();
        return end.actor() + " was destroyed at " + Units.moment(end.seconds()) + ", "
                + (lost.seconds() == 0 ? "in the tick in which it " : Units.seconds(lost.seconds()) + " after it ")
                + event + ", and " + end.client() + " never saw that.";
    }
}
