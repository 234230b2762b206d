package dev.repscope.replication;

import static org.assertj.core.api.Assertions.fail;

import dev.repscope.event.EventSource;
import dev.repscope.replication.Entry.Kind;
import dev.repscope.replication.plain.PlainServer;
import dev.repscope.settings.SettingLayers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares what two runs did. */
final class Logs {
    /** The rules do not order these within a tick. Every other kind must keep its order on each connection. */
    private static final Set<Kind> UNORDERED =
            EnumSet.of(Kind.CONSIDERED, Kind.RANKED, Kind.NEAR_MISS, Kind.PROPERTY, Kind.MISSED, Kind.ARRIVED);

    private static final Comparator<Entry> BY_CONTENT = Comparator.comparingLong(Entry::actor)
            .thenComparing(Entry::name)
            .thenComparing(Entry::detail)
            .thenComparingLong(Entry::amount);

    private static final Comparator<Entry> ORDER = Comparator.comparingLong(Entry::tick)
            .thenComparingLong(Entry::connection)
            .thenComparing(Entry::kind)
            .thenComparing((a, b) -> UNORDERED.contains(a.kind()) ? BY_CONTENT.compare(a, b) : 0);

    private static final int ENTRIES_SHOWN = 4;

    private Logs() {}

    static List<Entry> plain(EventSource match, SettingLayers layers, long seed) {
        List<Entry> entries = new ArrayList<>();
        match.playInto(new PlainServer(layers, seed, entries::add));
        return entries;
    }

    static List<Entry> inOrder(List<Entry> log) {
        return log.stream().sorted(ORDER).toList();
    }

    static List<Entry> without(Kind kind, List<Entry> log) {
        return log.stream().filter(entry -> entry.kind() != kind).toList();
    }

    /** Fails at the first difference, since all that follows from it is noise. */
    static void assertSame(List<Entry> actualLog, List<Entry> expectedLog) {
        boolean ranked = expectedLog.stream().anyMatch(entry -> entry.kind() == Kind.RANKED);
        List<Entry> actual = inOrder(ranked ? actualLog : withEmptyEvaluationsLast(actualLog));
        List<Entry> expected = inOrder(ranked ? expectedLog : withEmptyEvaluationsLast(expectedLog));
        int same = 0;
        while (same < actual.size()
                && same < expected.size()
                && actual.get(same).equals(expected.get(same))) {
            same++;
        }
        if (same < actual.size() || same < expected.size()) {
            fail(
                    "The logs part after %d entries.%nActual:%s%nExpected:%s",
                    same, from(same, actual), from(same, expected));
        }
    }

    /** A run that ranks nobody for a trace may leave an evaluation that sends nothing to the end of its turn. */
    private static List<Entry> withEmptyEvaluationsLast(List<Entry> log) {
        Map<Boolean, List<Entry>> byEmpty = log.stream()
                .collect(Collectors.partitioningBy(
                        entry -> entry.kind() == Kind.EVALUATED && entry.name().equals("empty")));
        return Stream.concat(
                        byEmpty.get(false).stream(), byEmpty.get(true).stream().sorted(BY_CONTENT))
                .toList();
    }

    private static String from(int first, List<Entry> log) {
        return log.stream()
                .skip(first)
                .limit(ENTRIES_SHOWN)
                .map(entry -> "\n  " + entry)
                .collect(Collectors.joining());
    }
}
