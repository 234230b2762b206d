package dev.repscope.report.chart;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.PerSecond;
import dev.repscope.analysis.RpcStats;
import dev.repscope.text.Units;
import dev.repscope.traffic.Miss;
import java.awt.Color;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jfree.chart.ui.TextAnchor;

/** The misses that a player could notice, by reason: over time, and by function. */
final class MissedRpcsChart {
    private static final String TITLE = "Missed RPCs";
    private static final int MAX_BINS = 200;
    private static final int FUNCTIONS = 8;
    private static final int ROW_PIXELS = 26;

    private record Function(String name, RpcStats stats) {
        long misses() {
            return Arrays.stream(Miss.values()).mapToLong(stats::noticeable).sum();
        }
    }

    private final Analysis analysis;
    private final TimeBins bins;

    /** The commonest first. */
    private final List<Map.Entry<Miss, PerSecond>> reasons;

    MissedRpcsChart(Analysis analysis) {
        this.analysis = analysis;
        bins = TimeBins.of(analysis, MAX_BINS);
        reasons = analysis.noticeableMisses().entrySet().stream()
                .sorted(Comparator.comparingLong(entry -> -entry.getValue().sum()))
                .toList();
    }

    Figure figure() {
        long noticeable = analysis.totals().get(Counter.NOTICEABLE_MISSES);
        long harmless = analysis.totals().rpcsMissed() - noticeable;
        String summary = "%s missed where a player could notice, and %s delivered."
                        .formatted(
                                Units.count(noticeable),
                                Units.count(analysis.totals().get(Counter.RPCS_DELIVERED)))
                + (harmless == 0 ? "" : " Not drawn: " + Units.count(harmless) + " missed as not relevant, unnoticed.");
        return reasons.isEmpty()
                ? new Figure(TITLE, summary, List.of(Panel.empty("No miss that a player could notice.", bins)))
                : new Figure(TITLE, summary, List.of(overTime(), byFunction()));
    }

    private Panel overTime() {
        double tallest =
                Stack.highest(bins.sums(List.copyOf(analysis.noticeableMisses().values())));
        Panel panel = new Panel("Misses " + bins.per() + ", by reason", 300, Axes.time(bins), Axes.counts(tallest));
        Stack stack = new Stack(bins.count());
        for (int i = 0; i < reasons.size(); i++) {
            PerSecond misses = reasons.get(i).getValue();
            panel.boxes(stack.columns(bins.sums(List.of(misses)), bins), Palette.series(i));
        }
        addKeys(panel);
        return panel.marks(analysis.match().marks());
    }

    /** Reasons that share the last colour share its key. */
    private void addKeys(Panel panel) {
        int named = Math.min(reasons.size(), Palette.SERIES.size());
        for (int i = 0; i < named; i++) {
            addKey(panel, reasons.subList(i, i + 1), Palette.series(i));
        }
        if (named < reasons.size()) {
            addKey(panel, reasons.subList(named, reasons.size()), Palette.OTHER);
        }
    }

    private static void addKey(Panel panel, List<Map.Entry<Miss, PerSecond>> group, Color colour) {
        long misses = group.stream().mapToLong(each -> each.getValue().sum()).sum();
        String name = group.size() == 1 ? group.get(0).getKey().id() : group.size() + " other reasons";
        panel.key(name + " (" + Units.count(misses) + ")", colour);
    }

    private Panel byFunction() {
        List<Function> all = analysis.classes().stream()
                .flatMap(type -> type.rpcs().stream()
                        .map(rpc -> new Function(type.name() + "." + rpc.rpc().name(), rpc)))
                .filter(function -> function.misses() > 0)
                .sorted(Comparator.comparingLong(Function::misses).reversed())
                .toList();
        List<Function> shown = all.subList(0, Math.min(FUNCTIONS, all.size()));
        Panel panel = new Panel(
                "By function" + (all.size() > FUNCTIONS ? ": the top " + FUNCTIONS + " of " + all.size() : ""),
                60 + ROW_PIXELS * shown.size(),
                Axes.counts((double) shown.get(0).misses()),
                Axes.rows(shown.stream().map(Function::name).toList()));
        Stack stack = new Stack(shown.size());
        for (int i = 0; i < reasons.size(); i++) {
            Miss reason = reasons.get(i).getKey();
            double[] misses = shown.stream()
                    .mapToDouble(function -> (double) function.stats().noticeable(reason))
                    .toArray();
            panel.boxes(stack.rows(misses), Palette.series(i));
        }
        for (int row = 0; row < shown.size(); row++) {
            long misses = shown.get(row).misses();
            panel.text(" " + Units.count(misses), (double) misses, row, TextAnchor.CENTER_LEFT);
        }
        return panel;
    }
}
