package dev.repscope.replication;

import static dev.repscope.replication.Entry.Kind.CLOSED;
import static dev.repscope.replication.Entry.Kind.MISSED;
import static dev.repscope.replication.Entry.Kind.NEAR_MISS;
import static dev.repscope.replication.Entry.Kind.OPENED;
import static dev.repscope.replication.Entry.Kind.RANKED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Match;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Miss;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;

class GraphTwinTest {
    /** The graph takes turns in parallel from this many open channels. */
    private static final int PARALLEL_CHANNELS = 200;

    private final Set<String> reached = new TreeSet<>();

    @Property(tries = 150)
    void theGraphAgreesWithItsPlainTwinWhateverTheThreadsAndTheTracing(
            @ForAll(supplier = Worlds.UnderGraph.class) RandomWorld world) {
        Match match = world.match();
        List<Entry> plain = Logs.plain(match, match.layers(), world.seed());
        List<Entry> unranked = Logs.without(RANKED, plain);

        Logs.assertSame(fast(world, 1, true), plain);
        Logs.assertSame(fast(world, 1, false), unranked);
        if (mostOpenAtOnce(plain) >= PARALLEL_CHANNELS) {
            reached.add("parallel turns");
            Logs.assertSame(fast(world, 3, false), unranked);
        }
        for (Entry entry : plain) {
            reached.add(entry.kind().name());
            reached.add(entry.kind() == MISSED ? entry.detail() : entry.name());
        }
    }

    /** Agreement would prove little if the worlds never went anywhere. */
    @AfterProperty
    void theWorldsReachedEveryOutcome() {
        Set<Miss> outOfReach = Set.of(Miss.CHANNEL_LIMIT, Miss.SPLIT_SCREEN_ONLY, Miss.PACKET_LOST);

        assertThat(reached)
                .contains("parallel turns", "SATURATED", "OVERFLOWED", "forced")
                .containsAll(
                        Stream.of(Bunch.Kind.values()).map(Bunch.Kind::name).toList())
                .containsAll(
                        Stream.of(CloseReason.values()).map(CloseReason::id).toList())
                .containsAll(Stream.of(Miss.values())
                        .filter(miss -> !outOfReach.contains(miss))
                        .map(Miss::id)
                        .toList());
    }

    /** The twin keeps no account of absences, which change nothing that is sent. */
    private static List<Entry> fast(RandomWorld world, int threads, boolean traced) {
        Match match = world.match();
        return Logs.without(
                NEAR_MISS, FastLog.of(match, match.session(), match.layers(), world.seed(), threads, traced));
    }

    private static int mostOpenAtOnce(List<Entry> log) {
        int open = 0;
        int most = 0;
        for (Entry entry : log) {
            open += entry.kind() == OPENED ? 1 : entry.kind() == CLOSED ? -1 : 0;
            most = Math.max(most, open);
        }
        return most;
    }
}
