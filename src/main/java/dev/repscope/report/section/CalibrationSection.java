package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Calibration;
import dev.repscope.analysis.PerSecond;
import dev.repscope.report.chart.TimeBins;
import dev.repscope.report.page.PageTable;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Section;
import dev.repscope.report.page.Tiles;
import dev.repscope.report.page.TimeCharts;
import dev.repscope.report.selection.Spans;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** The model against the engine's own counters. */
final class CalibrationSection {
    private static final String ID = "accuracy";
    private static final String TITLE = "Model error";
    private static final int MAX_VIEWS = 200;
    private static final int MAX_BINS = 3600;
    private static final int MAX_VALUES = 20_000;

    private CalibrationSection() {}

    static List<Tiles.Tile> tiles(Calibration calibration) {
        if (!calibration.applies()) {
            return List.of(new Tiles.Tile(TITLE, "does not apply", "the server ran other settings", ID));
        }
        double channels = calibration.channelsError();
        Tiles.Tile overall = new Tiles.Tile(
                "Model error in bytes",
                Units.signedPercent(calibration.bytesError()),
                Double.isNaN(channels)
                        ? "channels were not measured"
                        : Units.signedPercent(channels) + " in open channels",
                ID);
        Calibration.OnConnection worst = worstFirst(calibration).get(0);
        Tiles.Tile single = new Tiles.Tile(
                "Largest error in bytes",
                Units.signedPercent(worst.bytesError()),
                worst.client().toString(),
                ID);
        return calibration.connections().size() == 1 ? List.of(overall) : List.of(overall, single);
    }

    static Section of(Analysis analysis, Calibration calibration) {
        if (!calibration.applies()) {
            String why = "The recording has the engine's own counters, but the comparison does not apply: these are"
                    + " what-if settings, which the server did not run.";
            return new Section(ID, TITLE, List.of(new Paragraph(why)));
        }
        String summary = "The engine counted %s, and the model %s over the same spans: %s. Below 0, the model is low."
                .formatted(
                        Units.bytes((double) calibration.measuredBytes()),
                        Units.bytes((double) calibration.modelledBytes()),
                        Units.signedPercent(calibration.bytesError()));
        List<Calibration.OnConnection> worstFirst = worstFirst(calibration);
        return new Section(
                ID,
                TITLE,
                List.of(new Paragraph(summary + lossOf(calibration)), charts(analysis, worstFirst), table(worstFirst)));
    }

    private static String lossOf(Calibration calibration) {
        Calibration.PacketsLost lost = calibration.packetsLost();
        return lost == null
                ? ""
                : " The engine lost %s, and the model %s. The model draws its own losses at the recorded rate."
                        .formatted(Units.count(lost.measured(), "packet"), Units.count(lost.modelled()));
    }

    private static List<Calibration.OnConnection> worstFirst(Calibration calibration) {
        return calibration.connections().stream()
                .sorted(Comparator.comparingDouble(
                        each -> Double.isNaN(each.bytesError()) ? 0 : -Math.abs(each.bytesError())))
                .toList();
    }

    private static TimeCharts charts(Analysis analysis, List<Calibration.OnConnection> connections) {
        List<Calibration.OnConnection> shown = connections.subList(0, Math.min(MAX_VIEWS, connections.size()));
        TimeBins bins = TimeBins.of(analysis, Math.min(MAX_BINS, MAX_VALUES / Math.max(1, shown.size())));
        List<TimeCharts.ChartView> views = new ArrayList<>();
        if (connections.size() > 1) {
            views.add(view("all", "All connections", bins, connections));
        }
        for (Calibration.OnConnection each : shown) {
            views.add(view(Long.toString(each.client().id()), each.client().toString(), bins, List.of(each)));
        }
        return new TimeCharts(bins, analysis.match().marks(), views);
    }

    private static TimeCharts.ChartView view(
            String key, String name, TimeBins bins, List<Calibration.OnConnection> connections) {
        List<TimeCharts.Plot> plots = new ArrayList<>(compared(
                "Bytes in the readings of each " + (bins.widthSeconds() == 1 ? "second" : bins.widthSeconds() + " s"),
                "bytes",
                bytes(bins, connections, Calibration.OnConnection::measuredBytes),
                bytes(bins, connections, Calibration.OnConnection::modelledBytes)));
        if (connections.stream().anyMatch(each -> !Double.isNaN(each.measuredChannels()))) {
            plots.addAll(compared(
                    "Open channels a connection",
                    "channels",
                    channels(bins, connections, Calibration.Channels::measured),
                    channels(bins, connections, Calibration.Channels::modelled)));
        }
        return new TimeCharts.ChartView(key, name, plots);
    }

    private static double[] bytes(
            TimeBins bins,
            List<Calibration.OnConnection> connections,
            Function<Calibration.OnConnection, PerSecond> series) {
        return bins.sums(connections.stream().map(series).toList());
    }

    /** The mean of each bin's readings, to a tenth; 0 where there is none. */
    private static double[] channels(
            TimeBins bins,
            List<Calibration.OnConnection> connections,
            Function<Calibration.Channels, PerSecond> series) {
        List<Calibration.Channels> all =
                connections.stream().map(Calibration.OnConnection::channels).toList();
        double[] readings =
                bins.sums(all.stream().map(Calibration.Channels::readings).toList());
        double[] sums = bins.sums(all.stream().map(series).toList());
        Arrays.setAll(sums, bin -> readings[bin] == 0 ? 0 : Math.rint(10 * sums[bin] / readings[bin]) / 10);
        return sums;
    }

    /** The two series, and the error below them. A bin in which both are 0 had no reading, and is left empty. */
    private static List<TimeCharts.Plot> compared(String title, String quantity, double[] measured, double[] modelled) {
        double[] errorPercent = new double[measured.length];
        for (int bin = 0; bin < measured.length; bin++) {
            boolean reported = measured[bin] > 0;
            errorPercent[bin] = reported ? Math.rint(1000 * (modelled[bin] / measured[bin] - 1)) / 10 : Double.NaN;
            if (!reported && modelled[bin] == 0) {
                measured[bin] = Double.NaN;
                modelled[bin] = Double.NaN;
            }
        }
        return List.of(
                new TimeCharts.Plot(
                        title,
                        true,
                        List.of(
                                new TimeCharts.Series("measured", TimeCharts.Style.FIRST, measured),
                                new TimeCharts.Series("modelled", TimeCharts.Style.SECOND, modelled))),
                new TimeCharts.Plot(
                        "Error in " + quantity + ", in %",
                        false,
                        List.of(new TimeCharts.Series("error", TimeCharts.Style.AREA, errorPercent))));
    }

    private static PageTable table(List<Calibration.OnConnection> connections) {
        return PageTable.of("Error by connection", connections)
                .link("Connection", each -> Spans.of(each.client()))
                .number("Measured", each -> (double) each.measuredBytes().sum(), Units::bytes)
                .number("Modelled", each -> (double) each.modelledBytes().sum(), Units::bytes)
                .number("Error in bytes", Calibration.OnConnection::bytesError, Units::signedPercent)
                .number("Measured channels", Calibration.OnConnection::measuredChannels, Units::number)
                .number("Modelled channels", Calibration.OnConnection::modelledChannels, Units::number)
                .number("Error in channels", Calibration.OnConnection::channelsError, Units::signedPercent)
                .build();
    }
}
