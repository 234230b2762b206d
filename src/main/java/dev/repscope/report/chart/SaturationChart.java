package dev.repscope.report.chart;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Episode;
import dev.repscope.text.Units;
import dev.repscope.world.Client;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Each connection's saturation episodes over time, coloured by the class that spent most of the budget. */
final class SaturationChart {
    private static final String TITLE = "Saturation";
    private static final int MAX_BINS = 200;
    private static final int NAMED_CLASSES = 5;
    private static final int ROW_PIXELS = 24;
    private static final int MAX_ROWS_PIXELS = 420;

    /** An episode is drawn at least this share of the axis wide, or one tick of an hour would not show. */
    private static final double MIN_WIDTH_SHARE = 1 / 400.0;

    private final Analysis analysis;
    private final TimeBins bins;
    private final List<ConnectionStats> saturated;

    SaturationChart(Analysis analysis) {
        this.analysis = analysis;
        bins = TimeBins.of(analysis, MAX_BINS);
        saturated = analysis.connections().stream()
                .filter(each -> ticksOf(each) > 0)
                .sorted(Comparator.comparingLong(SaturationChart::ticksOf).reversed())
                .toList();
    }

    Figure figure() {
        String connections = Units.count(analysis.connections().size(), "connection");
        if (saturated.isEmpty()) {
            return new Figure(
                    TITLE,
                    "No episode on " + connections + ".",
                    List.of(Panel.empty("No connection ran out of budget in the model.", bins)));
        }
        String summary = "%s, on %s of %s. Saturated ticks: %s."
                .formatted(
                        Units.count(analysis.episodes().size(), "episode"),
                        Units.count(saturated.size()),
                        connections,
                        Units.percent(analysis.saturatedShare()));
        return new Figure(TITLE, summary, List.of(episodes(), ticks()));
    }

    private Panel episodes() {
        Panel panel = new Panel(
                "Episodes, worst connection first, by the class that spent the most",
                100 + Math.min(MAX_ROWS_PIXELS, ROW_PIXELS * saturated.size()),
                Axes.time(bins),
                Axes.rows(saturated.stream().map(ConnectionStats::label).toList()));
        List<String> classes = classesByTicks();
        List<List<Panel.Box>> boxes = new ArrayList<>();
        for (int i = 0; i <= classes.size(); i++) {
            boxes.add(new ArrayList<>());
        }
        Map<Client, Integer> rows = new HashMap<>();
        saturated.forEach(connection -> rows.put(connection.client(), rows.size()));
        for (Episode episode : analysis.episodes()) {
            int named = classes.indexOf(spenderOf(episode));
            int row = Objects.requireNonNull(rows.get(episode.client()));
            boxes.get(named < 0 ? classes.size() : named).add(boxOf(episode, row));
        }
        for (int i = 0; i < classes.size(); i++) {
            panel.boxes(boxes.get(i), Palette.series(i)).key(Fonts.shortened(classes.get(i)), Palette.series(i));
        }
        if (!boxes.get(classes.size()).isEmpty()) {
            panel.boxes(boxes.get(classes.size()), Palette.OTHER).key("other classes", Palette.OTHER);
        }
        panel.plot().setRangeGridlinesVisible(ROW_PIXELS * saturated.size() <= 2 * MAX_ROWS_PIXELS);
        return panel;
    }

    private Panel ticks() {
        double[] ticks = bins.sums(
                saturated.stream().map(ConnectionStats::saturatedTicks).toList());
        String heading =
                "Saturated ticks " + bins.per() + (analysis.connections().size() > 1 ? ", " + analysis.whom() : "");
        return new Panel(heading, 190, Axes.time(bins), Axes.counts(1.1 * Stack.highest(ticks)))
                .boxes(new Stack(bins.count()).columns(ticks, bins), Palette.MUTED)
                .marks(analysis.match().marks());
    }

    private Panel.Box boxOf(Episode episode, int row) {
        double least = MIN_WIDTH_SHARE * (bins.endSecond() - bins.firstSecond());
        double end = episode.endSeconds() + 1 / analysis.settings().tickRateHz();
        double start = Math.min(episode.startSeconds(), bins.endSecond() - least);
        return new Panel.Box(start, Math.max(end, start + least), row - 0.36, row + 0.36);
    }

    private List<String> classesByTicks() {
        Map<String, Long> ticks = new LinkedHashMap<>();
        analysis.episodes().forEach(episode -> ticks.merge(spenderOf(episode), (long) episode.ticks(), Long::sum));
        return ticks.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(NAMED_CLASSES)
                .map(Map.Entry::getKey)
                .toList();
    }

    private static String spenderOf(Episode episode) {
        return episode.classes().isEmpty()
                ? "earlier debt"
                : episode.classes().get(0).name();
    }

    private static long ticksOf(ConnectionStats connection) {
        return connection.counts().get(Counter.SATURATED_TICKS);
    }
}
