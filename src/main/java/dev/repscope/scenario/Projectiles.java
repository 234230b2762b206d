package dev.repscope.scenario;

import dev.repscope.event.ActorFields;
import dev.repscope.event.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** Actors in flight along an arc. */
final class Projectiles {
    private static final double GRAVITY_CM = 980;

    private final Stage stage;
    private final List<Flight> flights = new ArrayList<>();

    private record Flight(long actor, Vector from, Vector to, double start, double seconds, LongConsumer onLanding) {}

    Projectiles(Stage stage) {
        this.stage = stage;
    }

    /** The height, after {@code elapsed} seconds, of something thrown so as to land after {@code seconds}. */
    static double heightCm(double elapsed, double seconds) {
        return Math.max(0, GRAVITY_CM / 2 * elapsed * (seconds - elapsed));
    }

    long launch(String className, ActorFields fields, Vector from, Vector to, double seconds, LongConsumer onLanding) {
        long actor = stage.spawn(className, from, fields);
        flights.add(new Flight(actor, from, to, stage.seconds(), seconds, onLanding));
        return actor;
    }

    void tick() {
        // A landing may launch more.
        List<Flight> landed = flights.stream().filter(this::hasLanded).toList();
        flights.removeIf(this::hasLanded);
        for (Flight flight : flights) {
            double elapsed = stage.seconds() - flight.start;
            Vector below =
                    Geometry.plus(flight.from, Geometry.difference(flight.to, flight.from), elapsed / flight.seconds);
            stage.move(flight.actor, Geometry.atHeight(below, below.z() + heightCm(elapsed, flight.seconds)));
        }
        landed.forEach(flight -> flight.onLanding.accept(flight.actor));
    }

    private boolean hasLanded(Flight flight) {
        return stage.seconds() >= flight.start + flight.seconds;
    }
}
