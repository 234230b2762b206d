package dev.repscope.analysis.experience;

import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;

/** One connection, as the parts of its {@link Witness} share it. */
record ConnectionScene(ServerView server, Connection connection, ActorNames names, Ranked events) {
    /** Beyond this many cull distances, nobody expects to see what an actor does. */
    private static final double SIGHT_IN_CULL_DISTANCES = 2;

    Clock clock() {
        return server.clock();
    }

    /** A replay's actors begin and end as its own client saw them, which need not be their spawn and destruction. */
    boolean isReplay() {
        return server.session().assumesClassSettings();
    }

    String nameOf(Actor actor) {
        return names.of(actor).toString();
    }

    Ranked.About about(Actor actor) {
        return new Ranked.About(actor, connection.distanceCmTo(actor));
    }

    /** True for a distance that is not known. */
    boolean isInSight(Actor actor, double distanceCm) {
        return !(distanceCm > SIGHT_IN_CULL_DISTANCES * server.explanations().cullDistanceCm(actor));
    }
}
