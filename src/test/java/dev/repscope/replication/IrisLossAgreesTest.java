package dev.repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Match;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;

/** Iris works out the client's side as it writes; its plain twin runs a client that packets travel to. */
class IrisLossAgreesTest {
    private static final int PARALLEL_PAIRS = 200;

    private final Set<String> reached = new TreeSet<>();
    private boolean agreed;

    @Property(tries = 80)
    void bothLoseRestoreAndDeliverTheSame(@ForAll(supplier = Worlds.UnderIrisOnBadLinks.class) RandomWorld world) {
        agreed = false;
        Match match = world.match();
        List<Entry> plain = Logs.inOrder(Logs.plain(match, match.layers(), world.seed()));
        Logs.assertSame(FastLog.of(match, match.session(), match.layers(), world.seed(), 1, true), plain);
        boolean parallel = PipelinesAgreeTest.mostInATick(Entry.Kind.RANKED, plain) >= PARALLEL_PAIRS;
        Logs.assertSame(
                FastLog.of(match, match.session(), match.layers(), world.seed(), parallel ? 3 : 1, false),
                Logs.without(Entry.Kind.RANKED, plain));
        reached.add(parallel ? "parallel turns" : "one thread");
        plain.forEach(entry -> reached.addAll(
                List.of(entry.kind().name(), entry.kind() + " " + entry.name(), entry.kind() + " " + entry.detail())));
        agreed = true;
    }

    /** After a disagreement the search is cut short, and a second failure would hide the first. */
    @AfterProperty
    void theWorldsReachedEveryOutcome() {
        if (agreed) {
            assertThat(reached)
                    .contains("parallel turns", "LOST", "ARRIVED", "MISSED packet-lost")
                    .contains("RESENT values", "RESENT RPC", "RESENT INITIAL", "RESENT UPDATE");
        }
    }
}
