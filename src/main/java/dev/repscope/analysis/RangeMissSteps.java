package dev.repscope.analysis;

import dev.repscope.analysis.series.Gauge;
import dev.repscope.analysis.series.MatchSeries;
import dev.repscope.analysis.series.SeriesTopic;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Miss;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Passes multicasts missed out of range on to the series. They come by the million, each call on every connection in
 * turn and between turns, so the connections' counts lie side by side here and not with each connection.
 */
final class RangeMissSteps {
    private record Key(SeriesTopic function, Miss reason, int second) {}

    private final MatchSeries series;
    private final Map<Key, IntArrayList> countsByOrdinal = new LinkedHashMap<>();
    private long latestCall = -1;
    private @Nullable Miss latestReason;
    private IntArrayList latestCounts = new IntArrayList();

    RangeMissSteps(MatchSeries series) {
        this.series = series;
    }

    void add(Call call, Miss reason, int ordinal) {
        if (call.number() != latestCall || reason != latestReason) {
            latestCall = call.number();
            latestReason = reason;
            Key key = new Key(
                    series.topicOf(call.actor().type(), call.rpc()), reason, PerSecond.secondOf(call.seconds()));
            latestCounts = countsByOrdinal.computeIfAbsent(key, any -> new IntArrayList());
        }
        if (ordinal >= latestCounts.size()) {
            latestCounts.size(ordinal + 1);
        }
        latestCounts.elements()[ordinal]++;
    }

    @SuppressWarnings("EnumOrdinal") // The page is given the reasons in this order.
    void endStep() {
        countsByOrdinal.forEach((key, counts) -> {
            for (int ordinal = 0; ordinal < counts.size(); ordinal++) {
                series.add(
                        key.function(),
                        Gauge.MISSES,
                        key.reason().ordinal(),
                        key.second(),
                        ordinal + 1,
                        counts.getInt(ordinal));
            }
        });
        countsByOrdinal.clear();
        latestCall = -1;
    }
}
