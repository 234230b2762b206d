package dev.repscope.analysis.experience;

import static dev.repscope.text.Units.metres;
import static dev.repscope.text.Units.seconds;

import dev.repscope.analysis.CameraJumps;
import dev.repscope.analysis.experience.Ranked.Span;
import dev.repscope.event.EngineClass;
import dev.repscope.world.Actor;
import dev.repscope.world.Viewer;
import org.jspecify.annotations.Nullable;

/** What happens to the player: joining, a death, a respawn, a teleport, leaving. */
final class ViewerEvents {
    private final ConnectionScene scene;
    private final CameraJumps camera = new CameraJumps();
    private @Nullable Actor target;
    private boolean targetOwned;
    private boolean targetTornOff;
    private boolean joined;
    private boolean ready;
    private double unreadySinceSeconds;
    private boolean left;
    private double arrivedSeconds = Double.NEGATIVE_INFINITY;
    private double jumpedSeconds = Double.NEGATIVE_INFINITY;
    private String arrival = "";

    ViewerEvents(ConnectionScene scene) {
        this.scene = scene;
        this.unreadySinceSeconds = scene.clock().seconds();
    }

    /** When the camera last came to a new place, which brings the actors around it. */
    double arrivedSeconds() {
        return arrivedSeconds;
    }

    double jumpedSeconds() {
        return jumpedSeconds;
    }

    /** Whether it has had no turn from before this moment until now. */
    boolean isUnreadyBefore(double seconds) {
        return !ready && unreadySinceSeconds < seconds;
    }

    /** How it came there, as a clause. */
    String arrival() {
        return arrival;
    }

    /** In each tick, once the cameras have been refreshed. It may be called again. */
    void follow() {
        if (left) {
            return;
        }
        if (scene.connection().isReady() != ready) {
            readinessChanged();
        }
        if (!ready) {
            return;
        }
        Viewer viewer = scene.connection().primaryViewer();
        double jumpCm = camera.jumpCm(viewer.client());
        Actor now = bodyOf(viewer);
        boolean own = now != null && now.owningClient() == viewer.client();
        if (now != null && now != target) {
            add(
                    now,
                    (own ? "The player spawned as or took over " : "The view moved to ")
                            + scene.nameOf(now)
                            + (jumpCm > 0 ? ", " + metres(jumpCm) + " away." : "."));
        } else if (jumpCm > 0) {
            add(now, "The camera teleported " + metres(jumpCm) + ".");
        } else if (now == null && target != null) {
            add(target, "The view left " + scene.nameOf(target) + ".");
        } else if (now != null && now.isTornOff() && !targetTornOff) {
            add(now, "The view target, " + scene.nameOf(now) + ", was torn off, as at a death.");
        } else if (now != null && targetOwned && !own) {
            add(now, "The player lost control of " + now + ", as at a death.");
        }
        target = now;
        targetOwned = own;
        targetTornOff = now != null && now.isTornOff();
        if (jumpCm > 0) {
            jumpedSeconds = scene.clock().seconds();
            arrive("the camera jumped");
        }
    }

    void destroying(Actor actor) {
        if (actor == target && !left) {
            if (!targetTornOff) {
                add(actor, "The view target, " + scene.nameOf(actor) + ", died or was destroyed.");
            }
            target = null;
        }
    }

    void levelChanged(String level, boolean loaded) {
        if (left) {
            return;
        }
        String text = "The client " + (loaded ? "loaded" : "unloaded") + " the level " + level + ".";
        scene.events()
                .addGeneral(EventCause.LEVEL_CHANGED, Span.at(scene.clock().seconds()), null, 1, text);
    }

    void left(@Nullable Actor culprit, String text) {
        if (!left) {
            left = true;
            add(EventCause.DISCONNECTED, culprit, text);
        }
    }

    /** At the end of the match or of the connection. */
    void finish() {
        if (!ready) {
            listUnready();
        }
    }

    private void readinessChanged() {
        ready = !ready;
        if (!ready) {
            unreadySinceSeconds = scene.clock().seconds();
            return;
        }
        listUnready();
        if (!joined) {
            joined = true;
            target = bodyOf(scene.connection().primaryViewer());
            add(EventCause.JOINED, target, "The player joined.");
            arrive("the player joined");
        }
    }

    private void listUnready() {
        double lasted = scene.clock().since(unreadySinceSeconds);
        if (lasted >= Waits.STALE_SECONDS) {
            Span span = new Span(unreadySinceSeconds, scene.clock().seconds(), unreadySinceSeconds);
            String text = "Nothing was replicated for " + seconds(lasted) + ": the client had no view, or was silent.";
            scene.events().addGeneral(EventCause.NOT_READY, span, target == null ? null : scene.about(target), 1, text);
        }
    }

    private void arrive(String how) {
        arrivedSeconds = scene.clock().seconds();
        arrival = how;
    }

    /** A camera with nothing to follow has its controller for a view target. */
    private static @Nullable Actor bodyOf(Viewer viewer) {
        Actor viewed = viewer.viewTarget();
        return viewed == null || viewed.type().engineClass() == EngineClass.PLAYER_CONTROLLER ? null : viewed;
    }

    private void add(@Nullable Actor actor, String text) {
        add(EventCause.VIEW_CHANGED, actor, text);
    }

    private void add(EventCause cause, @Nullable Actor actor, String text) {
        scene.events()
                .addGeneral(
                        cause, Span.at(scene.clock().seconds()), actor == null ? null : scene.about(actor), 1, text);
    }
}
