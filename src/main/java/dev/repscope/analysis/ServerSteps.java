package dev.repscope.analysis;

import dev.repscope.analysis.series.Gauge;
import dev.repscope.analysis.series.MatchSeries;
import dev.repscope.analysis.series.SeriesTopic;
import dev.repscope.traffic.Call;
import java.util.List;

/** Passes what belongs to no connection on to the match's series. */
final class ServerSteps {
    private final MatchSeries series;
    private final ByClass<long[]> reportedPreReplications = new ByClass<>(type -> new long[1]);

    ServerSteps(MatchSeries series) {
        this.series = series;
    }

    void called(Call call) {
        add(call, Gauge.CALLS, 0);
    }

    @SuppressWarnings("EnumOrdinal") // The page is given the reasons in this order.
    void missed(MissedRpc miss) {
        add(miss.call(), Gauge.MISSES, miss.reason().ordinal());
        StepRecorder.addNoticeable(series, miss, MatchSeries.NO_CONNECTION);
    }

    /** After the connections have ended theirs. */
    void endStep(int second, List<ClassStats> classes) {
        for (ClassStats stats : classes) {
            long[] reported = reportedPreReplications.of(stats.type());
            long growth = stats.preReplications() - reported[0];
            series.add(
                    series.topicOf(stats.type()), Gauge.PRE_REPLICATIONS, 0, second, MatchSeries.NO_CONNECTION, growth);
            reported[0] += growth;
        }
        series.settle();
    }

    private void add(Call call, Gauge gauge, int detail) {
        SeriesTopic topic = series.topicOf(call.actor().type(), call.rpc());
        series.add(topic, gauge, detail, PerSecond.secondOf(call.seconds()), MatchSeries.NO_CONNECTION, 1);
    }
}
