package dev.repscope.replication;

import static dev.repscope.replication.Entry.Kind.EVALUATED;
import static dev.repscope.replication.Entry.Kind.NEAR_MISS;

import dev.repscope.event.ActorFields;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.List;

/** The setting of the graph's worked cases. Tick 0 is frame 120, and A is ready with its camera at the origin. */
final class GraphCases {
    static final long A = 1;
    static final long B = 2;
    static final long CONTROLLER = 101;
    /** In the first of three buckets. */
    static final long THING = 6;

    static final long OTHER = 8;

    private GraphCases() {}

    /** 30 Hz, basic routing, one bucket and no trickle. A Thing has this NetUpdateFrequency. */
    static Match world(double frequencyHz, ActorFields... thingFields) {
        return Match.exact(30)
                .with("Replication=Graph", "Graph.FrequencyBuckets=1", "Net.RepGraph.TrickleDistCullOnDormancyNodes=0")
                .declare(Blueprint.of("Controller", "PlayerController").reliableClient("Load", 0))
                .declare(Blueprint.actor("Thing")
                        .with(Fields.frequency(frequencyHz))
                        .with(thingFields)
                        .property("Health")
                        .reliableMulticast("Explode", 33)
                        .unreliableMulticast("Spark", 33))
                .declare(Blueprint.of("Hero", "Pawn"))
                .spawn(CONTROLLER, "Controller", 0, 0)
                .join(A, CONTROLLER);
    }

    /** With a Thing 10 m away. */
    static Match thing(double frequencyHz, ActorFields... fields) {
        return world(frequencyHz, fields).spawn(THING, "Thing", 1000, 0);
    }

    /** QueuedBits is positive in the passes of ticks 1 to 20. */
    static Match inDebt(Match match) {
        return match.at(1)
                .netSpeed(A, 1)
                .times(2, each -> each.rpc(CONTROLLER, "Load", 50_000))
                .at(20)
                .netSpeed(A, 1_000_000);
    }

    /** Plays it through the graph and its plain twin, and requires them to agree. */
    static Outcome outcome(Match match) {
        List<Entry> fast = FastLog.of(match, match.session(), match.layers(), 1, 1, true);
        Logs.assertSame(Logs.without(NEAR_MISS, fast), Logs.plain(match, match.layers(), 1));
        return new Outcome(Logs.inOrder(fast));
    }

    static List<Long> evaluations(Match match, long actor) {
        return outcome(match).on(A).about(actor).ticks(EVALUATED);
    }
}
