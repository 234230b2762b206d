package dev.repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Match;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;

class IrisAgreesTest {
    /** Iris takes turns in parallel from this many pairs in a tick. */
    private static final int PARALLEL_PAIRS = 200;

    private final Set<String> reached = new TreeSet<>();
    private boolean agreed;

    @Property(tries = 60)
    void irisDoesWhatItsPlainTwinDoesWhateverTheThreadsAndTheTracing(
            @ForAll(supplier = Worlds.UnderIris.class) RandomWorld world) {
        agreed = false;
        Match match = world.match();
        List<Entry> plain = Logs.inOrder(Logs.plain(match, match.layers(), world.seed()));
        List<Entry> unranked = Logs.without(Entry.Kind.RANKED, plain);

        Logs.assertSame(FastLog.of(match, match.session(), match.layers(), world.seed(), 1, true), plain);
        Logs.assertSame(FastLog.of(match, match.session(), match.layers(), world.seed(), 1, false), unranked);
        if (PipelinesAgreeTest.mostInATick(Entry.Kind.RANKED, plain) >= PARALLEL_PAIRS) {
            reached.add("parallel turns");
            Logs.assertSame(FastLog.of(match, match.session(), match.layers(), world.seed(), 3, true), plain);
            Logs.assertSame(FastLog.of(match, match.session(), match.layers(), world.seed(), 3, false), unranked);
        }
        if (PipelinesAgreeTest.mostInATick(Entry.Kind.DEBT, plain) > Long.SIZE) {
            reached.add("over 64 connections");
        }
        for (Entry entry : plain) {
            reached.add(entry.kind().name());
            reached.add(entry.kind() == Entry.Kind.MISSED ? entry.detail() : entry.name());
        }
        agreed = true;
    }

    /** After a disagreement the search is cut short, and a second failure would hide the first. */
    @AfterProperty
    void theWorldsReachedEveryOutcome() {
        if (!agreed) {
            return;
        }
        assertThat(reached)
                .contains("parallel turns", "over 64 connections", "NEAR_MISS", "SATURATED", "DELIVERED", "empty")
                .contains("INITIAL", "UPDATE", "CLOSE", "DESTRUCTION_INFO")
                .contains("relevancy", "destroyed", "tearOff", "levelUnloaded")
                .contains("not-relevant", "no-channel", "level-not-loaded", "torn-off", "not-replicated")
                .contains("over-call-cap", "reliable-buffer-full", "channel-closed", "still-queued");
    }
}
