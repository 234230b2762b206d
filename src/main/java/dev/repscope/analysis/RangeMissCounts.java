package dev.repscope.analysis;

import dev.repscope.traffic.Call;
import dev.repscope.traffic.Miss;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Counts the multicasts missed out of range, until they are handed to each connection's tally at the end of a step. One
 * call is missed by nearly everyone, and would otherwise cost several cache misses on each.
 */
final class RangeMissCounts {
    /** Hears how often a connection has missed calls like {@code first}. */
    interface Sink {
        void missed(Call first, Miss reason, int times);
    }

    private record Key(int typeIndex, int rpcIndex, Miss reason) {}

    private static final class Row {
        final Call first;
        final Miss reason;
        int[] timesByOrdinal = {};

        Row(Call first, Miss reason) {
            this.first = first;
            this.reason = reason;
        }
    }

    private final Map<Key, Row> rows = new LinkedHashMap<>();
    private @Nullable Row latest;
    private long latestCall;

    void add(Call call, Miss reason, int ordinal) {
        if (latest == null || latestCall != call.number() || latest.reason != reason) {
            Key key = new Key(call.actor().type().index(), call.rpc().index(), reason);
            latest = rows.computeIfAbsent(key, absent -> new Row(call, reason));
            latestCall = call.number();
        }
        latest.timesByOrdinal = IntArrays.grow(latest.timesByOrdinal, ordinal + 1);
        latest.timesByOrdinal[ordinal]++;
    }

    void drainTo(int ordinal, Sink sink) {
        for (Row row : rows.values()) {
            if (ordinal < row.timesByOrdinal.length && row.timesByOrdinal[ordinal] > 0) {
                sink.missed(row.first, row.reason, row.timesByOrdinal[ordinal]);
                row.timesByOrdinal[ordinal] = 0;
            }
        }
    }

    /** Every connection's have been drained, and the next calls are of another step. */
    void clear() {
        rows.clear();
        latest = null;
    }
}
