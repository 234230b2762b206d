package dev.repscope.scenario;

import dev.repscope.event.ActorFields;
import dev.repscope.event.Vector;
import java.util.ArrayList;
import java.util.List;

/** Actors that move in every tick, each from one random point near its home to the next. */
final class Wanderers {
    private final Stage stage;
    private final String className;
    private final double rangeCm;
    private final double stepCm;
    private final List<Wanderer> all = new ArrayList<>();

    Wanderers(Stage stage, String className, double rangeMetres, double metresPerSecond) {
        this.stage = stage;
        this.className = className;
        this.rangeCm = Geometry.metres(rangeMetres);
        this.stepCm = Geometry.metres(metresPerSecond) * stage.deltaSeconds();
    }

    void add(Vector home) {
        all.add(new Wanderer(home));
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
            position = stage.near(home, rangeCm);
            goal = stage.near(home, rangeCm);
            actor = stage.spawn(className, position, ActorFields.NONE);
        }

        void step() {
            position = Geometry.towards(position, goal, stepCm);
            stage.move(actor, position);
            if (position.equals(goal)) {
                goal = stage.near(home, rangeCm);
            }
        }
    }
}
