package dev.repscope.scenario;

import dev.repscope.event.ActorFields;
import dev.repscope.event.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Actors that move in every tick, each from one random point near its home to the next. */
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
        private Vector position;
        private Vector goal;

        Wanderer(Vector home) {
            this.home = home;
            position = pointNear.apply(home);
            goal = pointNear.apply(home);
            actor = stage.spawn(className, position, ActorFields.NONE);
        }

        void step() {
            boolean arrives = Geometry.distance(position, goal) <= stepCm;
            position = Geometry.towards(position, goal, stepCm);
            stage.move(actor, position);
            if (arrives) {
                goal = pointNear.apply(home);
            }
        }
    }
}
