package dev.repscope.report.chart;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.report.chart.Panel.Pen;
import dev.repscope.text.Units;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Bytes a second on each connection, against its limit. */
final class BytesChart {
    private static final String TITLE = "Bytes per connection";
    private static final int MAX_BINS = 300;
    private static final int NAMED_IN_A_CROWD = 3;

    /** A limit this many times the peak would press every line flat. */
    private static final double OFF_SCALE = 4;

    private final Analysis analysis;
    private final TimeBins bins;
    private final double endSeconds;
    private final List<ConnectionStats> connections;

    BytesChart(Analysis analysis) {
        this.analysis = analysis;
        bins = TimeBins.of(analysis, MAX_BINS);
        endSeconds = TimeBins.endOfLastTick(analysis);
        connections = analysis.worstConnectionsFirst();
    }

    Figure figure() {
        if (connections.isEmpty()) {
            return new Figure(TITLE, "No connection.", List.of(Panel.empty("Nothing was sent.", bins)));
        }
        List<double[]> limits =
                connections.stream().map(each -> bins.peaks(each.limitBytes())).toList();
        double[] lowest = bins.lowest(limits);
        double[] highest = bins.highest(limits);
        double peak = (double) analysis.peakBytesPerSecond();
        double top = peak;
        for (double[] limit : List.of(lowest, highest)) {
            top = Stack.highest(limit) <= OFF_SCALE * peak ? Math.max(top, Stack.highest(limit)) : top;
        }
        String heading = "Bytes a second" + bins.peakNote() + (isCrowd() ? ", with the three worst named" : "");
        Panel panel = new Panel(heading, 480, Axes.time(bins), Axes.counts(top));
        addConnections(panel);
        if (Arrays.equals(lowest, highest)) {
            addLimit(panel, "limit", lowest, Palette.INK);
        } else {
            addLimit(panel, "lowest limit", lowest, Palette.INK);
            addLimit(panel, "highest limit", highest, Palette.MUTED);
        }
        return new Figure(TITLE, summary(), List.of(panel.marks(analysis.match().marks())));
    }

    private boolean isCrowd() {
        return connections.size() > Palette.SERIES.size();
    }

    private String summary() {
        return "%s, at a mean of %s. The highest p95 is %s, and the peak %s."
                .formatted(
                        Units.count(connections.size(), "connection"),
                        Units.bytesPerSecond(analysis.bytesPerConnectionSecond()),
                        Units.bytesPerSecond((double) analysis.p95BytesPerSecond()),
                        Units.bytesPerSecond((double) analysis.peakBytesPerSecond()));
    }

    private void addConnections(Panel panel) {
        List<double[]> bytes =
                connections.stream().map(each -> bins.rates(each, analysis)).toList();
        int named = isCrowd() ? NAMED_IN_A_CROWD : connections.size();
        if (isCrowd()) {
            addBand(panel, bytes);
        }
        float pixels = bins.count() > MAX_BINS / 2 ? 1.2f : 1.8f;
        for (int i = named - 1; i >= 0; i--) {
            panel.steps(bins, bytes.get(i), endSeconds, new Pen(Palette.series(i), pixels, false));
        }
        for (int i = 0; i < named; i++) {
            panel.key(Fonts.shortened(connections.get(i).label()), Pen.solid(Palette.series(i)));
        }
    }

    private void addBand(Panel panel, List<double[]> bytes) {
        double[] lowest = bins.lowest(bytes);
        double[] highest = bins.highest(bytes);
        // A pixel, or the smoothed edges of the bins would show as stripes.
        double overlap = (double) (bins.endSecond() - bins.firstSecond()) / Figure.WIDTH;
        List<Panel.Box> band = new ArrayList<>();
        for (int bin = 0; bin < bins.count(); bin++) {
            if (!Double.isNaN(lowest[bin])) {
                double right = Math.min(endSeconds, bins.startOf(bin + 1) + overlap);
                band.add(new Panel.Box(bins.startOf(bin), right, lowest[bin], highest[bin]));
            }
        }
        Pen median = new Pen(Palette.MUTED, 1.2f, false);
        panel.boxes(band, Palette.BAND)
                .key("range of all " + Units.count(bytes.size()), Palette.BAND)
                .steps(bins, bins.median(bytes), endSeconds, median)
                .key("median", median);
    }

    private void addLimit(Panel panel, String name, double[] limit, Color colour) {
        double most = Stack.highest(limit);
        double least = Arrays.stream(limit).filter(Double::isFinite).min().orElse(most);
        String range = (least < most ? Units.number(least) + " to " : "") + Units.bytesPerSecond(most);
        boolean visible = least < panel.plot().getRangeAxis().getUpperBound();
        Pen pen = Pen.dashed(colour);
        panel.steps(bins, limit, endSeconds, pen).key(name + " " + range + (visible ? "" : " (above the chart)"), pen);
    }
}
