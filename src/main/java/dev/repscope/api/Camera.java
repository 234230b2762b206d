package dev.repscope.api;

import dev.repscope.event.Vector;
import dev.repscope.event.View;
import org.jspecify.annotations.Nullable;

/** A change to a player's view. A field that is not given keeps its value. */
public final class Camera {
    private int player;
    private @Nullable Vector position;
    private @Nullable Vector direction;
    private @Nullable Long target;
    private @Nullable Long controller;

    /** Starts with no field given, for the connection's main player. */
    public Camera() {}

    /** Its position, in centimetres. Until it has one, it follows its target. */
    public Camera at(double x, double y, double z) {
        position = new Vector(x, y, z);
        return this;
    }

    /** The direction that it looks in, of any length but zero. */
    public Camera facing(double x, double y, double z) {
        direction = new Vector(x, y, z);
        return this;
    }

    /** The view target; {@link Recorder#NO_ACTOR} clears it. */
    public Camera target(long actor) {
        target = actor;
        return this;
    }

    /** The player's controller; {@link Recorder#NO_ACTOR} clears it. */
    public Camera controller(long actor) {
        controller = actor;
        return this;
    }

    /** Whose camera it is: 0 for the main player, and above that a split-screen child. */
    public Camera player(int index) {
        player = index;
        return this;
    }

    View toEvent() {
        return new View(player, position, direction, target, controller);
    }
}
