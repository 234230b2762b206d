package dev.repscope.analysis.experience;

import static dev.repscope.analysis.experience.Sentences.away;
import static dev.repscope.text.Units.seconds;

import dev.repscope.analysis.CameraJumps;
import dev.repscope.analysis.experience.Ranked.About;
import dev.repscope.analysis.experience.Ranked.Span;
import dev.repscope.traffic.CloseReason;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;

/** The actors that begin and end play on one client. A placed one comes and goes with its level. */
final class Appearances {
    /** An actor that arrives this soon after its spawn is seen to spawn, and not to pop in. */
    private static final double PROMPT_SECONDS = 0.5;

    private final ConnectionScene scene;
    private final ViewerEvents viewer;
    private final IntSet heldIndices = new IntOpenHashSet();

    /** Living placed actors that a close or a destruction info took from the client, though it has their level. */
    private final Set<Actor> removedPlaced = new HashSet<>();

    Appearances(ConnectionScene scene, ViewerEvents viewer) {
        this.scene = scene;
        this.viewer = viewer;
    }

    /** {@code culledSeconds} is when its channel last closed for relevancy, or NaN. */
    void initialBunch(Actor actor, double spawnSeconds, double culledSeconds) {
        if (!(actor.isPlaced() ? removedPlaced.remove(actor) : heldIndices.add(actor.index()))) {
            return;
        }
        viewer.follow();
        About about = scene.about(actor);
        double ageSeconds = scene.clock().since(spawnSeconds);
        double sinceArrival = scene.clock().since(viewer.arrivedSeconds());
        boolean own = actor.owningClient() == scene.connection().client();
        boolean prompt = ageSeconds < PROMPT_SECONDS;
        Supplier<String> sinceSpawn = () -> "appeared" + away(about.distanceCm()) + after(ageSeconds, beginning());
        if (own || (prompt && !scene.isReplay())) {
            add(EventCause.SPAWNED, about, sinceSpawn);
        } else if (prompt) {
            add(EventCause.ENTERED_REPLAY, about, sinceSpawn);
        } else if (sinceArrival <= CameraJumps.SETTLING_SECONDS) {
            String arrival = viewer.arrival();
            add(
                    EventCause.CAME_WITH_VIEWER,
                    about,
                    () -> "appeared" + away(about.distanceCm()) + after(sinceArrival, arrival));
        } else {
            double goneSeconds = scene.clock().since(culledSeconds);
            add(
                    EventCause.POPPED_IN,
                    about,
                    () -> "popped in" + away(about.distanceCm()) + history(goneSeconds, ageSeconds));
        }
    }

    void closed(Actor actor, CloseReason reason) {
        if (!reason.clientKeepsActor()) {
            boolean unloaded = reason == CloseReason.LEVEL_UNLOADED;
            takenAway(actor, unloaded ? "its level was unloaded" : "it was no longer relevant");
        }
    }

    void destructionInfo(Actor actor) {
        takenAway(actor, "it was dormant and out of range");
    }

    void levelChanged(String level) {
        removedPlaced.removeIf(actor -> level.equalsIgnoreCase(actor.level()));
    }

    boolean isOnClient(Actor actor) {
        return actor.isPlaced()
                ? scene.connection().holds(actor) && !removedPlaced.contains(actor)
                : heldIndices.contains(actor.index());
    }

    /** {@code whyIfAlive} is for an actor that the server still has. */
    private void takenAway(Actor actor, String whyIfAlive) {
        boolean wasThere = actor.isPlaced()
                ? scene.connection().client().hasLevelOf(actor) && !removedPlaced.contains(actor)
                : heldIndices.remove(actor.index());
        if (actor.isDestroyed()) {
            removedPlaced.remove(actor);
        }
        if (!wasThere) {
            return;
        }
        if (!actor.isDestroyed()) {
            if (actor.isPlaced()) {
                removedPlaced.add(actor);
            }
            double graceSeconds = scene.server().explanations().graceSeconds(actor);
            boolean leftBehind =
                    scene.clock().since(viewer.jumpedSeconds()) <= graceSeconds + CameraJumps.SETTLING_SECONDS
                            && scene.connection().distanceCmTo(actor)
                                    > scene.server().explanations().cullDistanceCm(actor);
            vanished(
                    leftBehind ? EventCause.LEFT_BEHIND : EventCause.CULLED,
                    actor,
                    whyIfAlive + (leftBehind ? ", after the camera jumped" : ""));
        } else if (scene.isReplay()) {
            vanished(EventCause.LEFT_REPLAY, actor, "it left the replay, destroyed or out of range");
        } else {
            vanished(EventCause.DESTROYED, actor, "the game destroyed it");
        }
    }

    void released(Actor actor) {
        heldIndices.remove(actor.index());
    }

    private void vanished(EventCause cause, Actor actor, String why) {
        About about = scene.about(actor);
        add(cause, about, () -> "vanished" + away(about.distanceCm()) + ": " + why);
    }

    private String beginning() {
        return scene.isReplay() ? "it entered the replay" : "it was spawned";
    }

    private String history(double goneSeconds, double ageSeconds) {
        return Double.isNaN(goneSeconds) ? after(ageSeconds, beginning()) : after(goneSeconds, "it had vanished");
    }

    private static String after(double seconds, String what) {
        return (seconds > 0 ? ", " + seconds(seconds) + " after " : ", as ") + what;
    }

    private void add(EventCause cause, About about, Supplier<String> clause) {
        scene.events().add(cause, Span.at(scene.clock().seconds()), about, 1, clause);
    }
}
