package dev.repscope.scenario;

import dev.repscope.event.ActorFields;
import dev.repscope.event.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Actors that move in every tick, each from one random point near its home to the next, on level ground. */
final class Wanderers {
    private final Stage stage;
    private final String className;
    private final UnaryOperator<Vector> pointNear;
    private final double stepCm;
    private final List<Wanderer> all = new ArrayList<>();

    Wanderers(Stage stage, String className, double rangeMetres, double metresPerSecond) {
        this(stage, className, home -> stage.near(home, Geometry.metres(rangeMetres)), metresPerSecond);
    }

    Wanderers(Stage stage, String className, UnaryOperator<Vector> pointNear, double metresPerSecond) {
        this.stage = stage;
        this.className = className;
        this.pointNear = pointNear;
        this.stepCm = Geometry.metres(metresPerSecond) * stage.deltaSeconds();
    }

    /** Returns the new actor's id. */
    long add(Vector home) {
        Wanderer wanderer = new Wanderer(home);
        all.add(wanderer);
        return wanderer.actor;
    }

    void tick() {
        all.forEach(Wanderer::step);
    }

    private final class Wanderer {
        private final Vector home;
        private final long actor;
        private Vector goal;

        /** Not a Vector, because a match has tens of millions of steps. */
        private double x;

        private double y;

        Wanderer(Vector home) {
            this.home = home;
            Vector start = pointNear.apply(home);
            x = start.x();
            y = start.y();
            goal = pointNear.apply(home);
            actor = stage.spawn(className, start, ActorFields.NONE);
        }

        void step() {
            double aheadX = goal.x() - x;
            double aheadY = goal.y() - y;
            double distanceCm = Math.sqrt(aheadX * aheadX + aheadY * aheadY);
            if (distanceCm <= stepCm) {
                x = goal.x();
                y = goal.y();
                goal = pointNear.apply(home);
            } else {
                double share = stepCm / distanceCm;
                x += aheadX * share;
                y += aheadY * share;
            }
            stage.move(actor, x, y, home.z());
        }
    }
}
