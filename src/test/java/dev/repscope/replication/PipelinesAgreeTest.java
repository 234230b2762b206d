package dev.repscope.replication;

import static dev.repscope.replication.Entry.Kind.DEBT;
import static dev.repscope.replication.Entry.Kind.EVALUATED;
import static dev.repscope.replication.Entry.Kind.MISSED;
import static dev.repscope.replication.Entry.Kind.RANKED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.replication.Entry.Kind;
import dev.repscope.testing.Match;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Miss;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterProperty;

class PipelinesAgreeTest {
    /** The fast pipeline takes turns in parallel from this many pairs in a tick. */
    private static final int PARALLEL_PAIRS = 200;

    private final Set<String> reached = new TreeSet<>();

    /** Tracing turns the fast pipeline's indexes off, so both ways are checked. */
    @Property(tries = 300)
    void bothPipelinesDoTheSameWhateverTheThreadsAndTheTracing(@ForAll(supplier = Worlds.class) RandomWorld world) {
        Match match = world.match();
        List<Entry> plain = Logs.plain(match, match.layers(), world.seed());
        List<Entry> unranked = Logs.without(RANKED, plain);

        Logs.assertSame(FastLog.of(match, match.session(), match.layers(), world.seed(), 1, true), plain);
        Logs.assertSame(FastLog.of(match, match.session(), match.layers(), world.seed(), 1, false), unranked);
        if (mostInATick(EVALUATED, plain) >= PARALLEL_PAIRS) {
            reached.add("parallel turns");
            Logs.assertSame(FastLog.of(match, match.session(), match.layers(), world.seed(), 3, false), unranked);
        }
        noteWhatWasReached(plain);
    }

    /** Agreement would prove little if the worlds never went anywhere. They lose no packet, and use up no channels. */
    @AfterProperty
    void theWorldsReachedEveryOutcome() {
        List<Miss> misses = Stream.of(Miss.values())
                .filter(miss -> miss != Miss.CHANNEL_LIMIT && miss != Miss.PACKET_LOST)
                .toList();

        assertThat(reached)
                .contains("parallel turns", "over 64 connections")
                .containsAll(EnumSet.range(Kind.CONSIDERED, DEBT).stream()
                        .map(Kind::name)
                        .toList())
                .containsAll(
                        Stream.of(Bunch.Kind.values()).map(Bunch.Kind::name).toList())
                .containsAll(
                        Stream.of(CloseReason.values()).map(CloseReason::id).toList())
                .containsAll(misses.stream().map(Miss::id).toList());
    }

    private void noteWhatWasReached(List<Entry> log) {
        if (mostInATick(DEBT, log) > Long.SIZE) {
            reached.add("over 64 connections");
        }
        for (Entry entry : log) {
            reached.add(entry.kind().name());
            reached.add(entry.kind() == MISSED ? entry.detail() : entry.name());
        }
    }

    static long mostInATick(Kind kind, List<Entry> log) {
        Map<Long, Long> byTick = log.stream()
                .filter(entry -> entry.kind() == kind)
                .collect(Collectors.groupingBy(Entry::tick, Collectors.counting()));
        return byTick.values().stream().max(Long::compare).orElse(0L);
    }
}
