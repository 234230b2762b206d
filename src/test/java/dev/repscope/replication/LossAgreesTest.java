package dev.repscope.replication;

import static dev.repscope.replication.Entry.Kind.EVALUATED;
import static dev.repscope.replication.Entry.Kind.NEAR_MISS;
import static dev.repscope.replication.Entry.Kind.RANKED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Match;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;

/** The fast pipeline works out the client's side as it writes; the plain one runs a client that packets travel to. */
class LossAgreesTest {
    private static final int PARALLEL_PAIRS = 200;

    private final Set<String> reached = new TreeSet<>();

    @Property(tries = 120)
    void bothPipelinesLoseResendAndDeliverTheSame(@ForAll(supplier = Worlds.OnBadLinks.class) RandomWorld world) {
        Match match = world.match();
        List<Entry> plain = comparable(Logs.plain(match, match.layers(), world.seed()));

        Logs.assertSame(fast(world, 1), plain);
        if (PipelinesAgreeTest.mostInATick(EVALUATED, plain) >= PARALLEL_PAIRS) {
            reached.add("parallel turns");
            Logs.assertSame(fast(world, 3), plain);
        }
        plain.forEach(entry -> reached.addAll(
                List.of(entry.kind().name(), entry.kind() + " " + entry.name(), entry.kind() + " " + entry.detail())));
    }

    @AfterProperty
    void theWorldsReachedEveryOutcome() {
        assertThat(reached)
                .contains(
                        "parallel turns", "LOST", "REFUSED", "ARRIVED", "TIMED_OUT", "OVERFLOWED", "MISSED packet-lost")
                .contains("RESENT INITIAL", "RESENT UPDATE", "RESENT RPC", "RESENT CLOSE")
                .contains("RESENT DESTRUCTION_INFO", "RESENT values");
    }

    private static List<Entry> fast(RandomWorld world, int threads) {
        Match match = world.match();
        return comparable(FastLog.of(match, match.session(), match.layers(), world.seed(), threads, false));
    }

    /** Only a traced run ranks, and the plain graph keeps no account of near misses. */
    private static List<Entry> comparable(List<Entry> log) {
        return Logs.without(NEAR_MISS, Logs.without(RANKED, log));
    }
}
