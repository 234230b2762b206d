package dev.repscope.analysis.experience;

import static dev.repscope.analysis.experience.Sentences.away;
import static dev.repscope.text.Units.seconds;

import dev.repscope.analysis.CameraJumps;
import dev.repscope.analysis.experience.Ranked.About;
import dev.repscope.analysis.experience.Ranked.Span;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.CloseReason;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.function.Supplier;

/** The actors that begin and end play on one client. A placed one comes with its level, and so never appears. */
final class Appearances {
    /** An actor that arrives this soon after its spawn is seen to spawn, and not to pop in. */
    private static final double PROMPT_SECONDS = 0.5;

    private final Scene scene;
    private final ViewerEvents viewer;
    private final IntSet heldIndices = new IntOpenHashSet();

    Appearances(Scene scene, ViewerEvents viewer) {
        this.scene = scene;
        this.viewer = viewer;
    }

    void initialBunch(Channel channel, double spawnSeconds) {
        Actor actor = channel.actor();
        if (actor.isPlaced() || !heldIndices.add(actor.index())) {
            return;
        }
        viewer.follow();
        About about = scene.about(actor);
        double ageSeconds = scene.clock().since(spawnSeconds);
        double sinceArrival = scene.clock().since(viewer.arrivedSeconds());
        if (ageSeconds < PROMPT_SECONDS
                || actor.owningClient() == scene.connection().client()) {
            add(
                    Cause.SPAWNED,
                    about,
                    () -> "appeared" + away(about.distanceCm()) + after(ageSeconds, "it was spawned"));
        } else if (sinceArrival <= CameraJumps.SETTLING_SECONDS) {
            add(
                    Cause.CAME_WITH_VIEWER,
                    about,
                    () -> "appeared" + away(about.distanceCm()) + after(sinceArrival, viewer.arrival()));
        } else {
            add(Cause.POPPED_IN, about, () -> "popped in" + away(about.distanceCm()) + history(channel, ageSeconds));
        }
    }

    void closed(Actor actor, CloseReason reason) {
        if (!reason.clientKeepsActor()) {
            takenAway(
                    actor,
                    reason == CloseReason.LEVEL_UNLOADED ? "its level was unloaded" : "it was no longer relevant");
        }
    }

    /** {@code whyIfAlive} is for an actor that the server still has. */
    void takenAway(Actor actor, String whyIfAlive) {
        if (!heldIndices.remove(actor.index())) {
            return;
        }
        About about = scene.about(actor);
        boolean destroyed = actor.isDestroyed();
        add(
                destroyed ? Cause.DESTROYED : Cause.CULLED,
                about,
                () -> "vanished" + away(about.distanceCm()) + ": "
                        + (destroyed ? "the game destroyed it" : whyIfAlive));
    }

    /** A destruction info may come after the pair's release, and then tells of nothing that the player minds. */
    void released(Actor actor) {
        heldIndices.remove(actor.index());
    }

    private String history(Channel channel, double ageSeconds) {
        return channel.lastClose() == CloseReason.RELEVANCY
                ? after(scene.clock().since(channel.lastCloseSeconds()), "it had vanished")
                : after(ageSeconds, "it was spawned");
    }

    private static String after(double seconds, String what) {
        return (seconds > 0 ? ", " + seconds(seconds) + " after " : ", as ") + what;
    }

    private void add(Cause cause, About about, Supplier<String> clause) {
        scene.events().add(cause, Span.at(scene.clock().seconds()), about, 1, clause);
    }
}
