package dev.repscope.world;

import dev.repscope.event.Vector;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One player's camera (V2). Its coordinates are those of the latest {@link #refresh}. */
public final class Viewer extends Point {
    private final Client client;
    private final int player;
    private @Nullable Actor controller;
    private @Nullable Actor target;
    private boolean hasOwnPosition;
    private boolean leftBehind;
    private double directionX = 1;
    private double directionY;
    private double directionZ;

    Viewer(Client client, int player) {
        this.client = client;
        this.player = player;
    }

    public Client client() {
        return client;
    }

    /** 0, or above 0 for a split-screen child. */
    public int player() {
        return player;
    }

    public @Nullable Actor controller() {
        return controller;
    }

    /** The controller itself when there is no other target. */
    public @Nullable Actor viewTarget() {
        return target != null ? target : controller;
    }

    /** Whether this is its controller or its view target (Y10, I19). */
    public boolean views(Actor actor) {
        return actor == controller || actor == viewTarget();
    }

    /** Visits the actors through which another can be tied to it: those that it views, and its target's base (R1, R3). */
    public void forEachViewed(Consumer<Actor> visitor) {
        if (controller != null) {
            visitor.accept(controller);
        }
        Actor viewTarget = viewTarget();
        Actor base = viewTarget == null ? null : viewTarget.parent();
        if (target != null) {
            visitor.accept(target);
        }
        if (base != null) {
            visitor.accept(base);
        }
    }

    /** How far ahead of the camera a point lies, in centimetres; negative behind it. */
    public double depthOf(double pointX, double pointY, double pointZ) {
        return (pointX - x()) * directionX + (pointY - y()) * directionY + (pointZ - z()) * directionZ;
    }

    /** A camera with no position of its own is at its target, else at its controller, else at the origin (Z10). */
    public void refresh() {
        if (hasOwnPosition || leftBehind) {
            return;
        }
        Point followed = target != null ? target.position() : null;
        moveTo(followed != null ? followed : controller != null ? controller.positionOrOrigin() : ORIGIN);
    }

    void setPosition(Vector position) {
        moveTo(position.x(), position.y(), position.z());
        hasOwnPosition = true;
    }

    void setDirection(Vector direction) {
        double length = Math.sqrt(
                direction.x() * direction.x() + direction.y() * direction.y() + direction.z() * direction.z());
        directionX = direction.x() / length;
        directionY = direction.y() / length;
        directionZ = direction.z() / length;
    }

    void setTarget(@Nullable Actor target) {
        this.target = target;
        if (target != null) {
            leftBehind = false;
            target.markViewed();
        }
    }

    void setController(@Nullable Actor newController) {
        if (controller != null) {
            controller.setControlledBy(null);
        }
        controller = newController;
        if (newController != null) {
            newController.setControlledBy(client);
            newController.markViewed();
        }
    }

    /** Called just before {@code actor} is destroyed. */
    void forget(Actor actor) {
        if (target == actor) {
            refresh();
            leftBehind = true;
            target = null;
        }
        if (controller == actor) {
            setController(null);
        }
    }
}
