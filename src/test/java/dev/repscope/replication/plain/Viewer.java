package dev.repscope.replication.plain;

import dev.repscope.event.Vector;
import dev.repscope.event.View;

/** One player's camera (V2, Z10). */
final class Viewer {
    Actor controller;
    private Actor target;
    private Vector position;
    private Vector whereTargetWasDestroyed;
    private Vector direction = new Vector(1, 0, 0);

    void update(View view, Run run) {
        if (view.controller() != null) {
            controller = run.actors.get(view.controller());
        }
        if (view.target() != null) {
            target = run.actors.get(view.target());
            whereTargetWasDestroyed = target != null ? null : whereTargetWasDestroyed;
        }
        if (view.position() != null) {
            position = view.position();
        }
        if (view.direction() != null) {
            Vector given = view.direction();
            double length = Math.sqrt(Place.dot(given, given));
            direction = new Vector(given.x() / length, given.y() / length, given.z() / length);
        }
    }

    Actor viewTarget() {
        return target != null ? target : controller;
    }

    Vector direction() {
        return direction;
    }

    Vector location() {
        if (position != null) {
            return position;
        }
        if (whereTargetWasDestroyed != null) {
            return whereTargetWasDestroyed;
        }
        if (target != null && target.place().point() != null) {
            return target.place().point();
        }
        if (controller != null && controller.place().point() != null) {
            return controller.place().point();
        }
        return Place.ORIGIN;
    }

    void forget(Actor gone) {
        if (target == gone) {
            whereTargetWasDestroyed = location();
            target = null;
        }
        controller = controller == gone ? null : controller;
    }
}
