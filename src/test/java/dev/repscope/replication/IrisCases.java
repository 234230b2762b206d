package dev.repscope.replication;

import dev.repscope.event.ActorFields;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;

/** The setting of Iris's worked cases: 30 Hz, acks after 4 ticks, and connection A at the origin since tick 0. */
final class IrisCases {
    /** A multiple of every period that the cases use, so that it is polled on the multiples of its own (I5). */
    static final long THING = 420;

    private IrisCases() {}

    /** At tick 100. */
    static Match world() {
        return Match.exact(30)
                .with("Replication=Iris")
                .declare(Blueprint.actor("Thing")
                        .property("Health")
                        .property("Armour")
                        .reliableMulticast("Explode", 33)
                        .unreliableMulticast("Spark", 33)
                        .unreliableMulticast("Smoke", 33)
                        .reliableClient("Notify", 33))
                .join(Cases.A)
                .at(100);
    }

    /** With a Thing that has been there since tick 0. */
    static Match thingAt(double distanceCm, ActorFields... fields) {
        return world().at(0).spawn(THING, "Thing", distanceCm, 0, fields).at(100);
    }
}
