package dev.repscope.report.section;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Calibration;
import dev.repscope.analysis.Units;
import dev.repscope.report.chart.TimeBins;
import dev.repscope.report.page.Paragraph;
import dev.repscope.report.page.Section;
import dev.repscope.report.page.Table;
import dev.repscope.report.page.Tiles;
import dev.repscope.report.page.TimeCharts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The model against the engine's own counters. */
final class CalibrationSection {
    private static final String ID = "accuracy";
    private static final String TITLE = "Model error";
    private static final int MAX_VALUES = 30_000;

    private CalibrationSection() {}

    static Tiles.Tile tile(Calibration calibration) {
        if (!calibration.applies()) {
            return new Tiles.Tile(TITLE, "does not apply", "the server ran other settings", ID);
        }
        double channels = calibration.channelsError();
        return new Tiles.Tile(
                "Model error in bytes",
                signed(calibration.bytesError()),
                Double.isNaN(channels) ? "channels were not measured" : signed(channels) + " in open channels",
                ID);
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
                        signed(calibration.bytesError()));
        List<Calibration.OnConnection> worstFirst = calibration.connections().stream()
                .sorted(Comparator.comparingLong(each -> -Math.abs(
                        each.modelledBytes().sum() - each.measuredBytes().sum())))
                .toList();
        return new Section(ID, TITLE, List.of(new Paragraph(summary), charts(analysis, worstFirst), table(worstFirst)));
    }

    private static TimeCharts charts(Analysis analysis, List<Calibration.OnConnection> connections) {
        List<Calibration.OnConnection> shown = TimelineSection.fewEnough(connections);
        TimeBins bins = TimelineSection.bins(analysis, MAX_VALUES, shown.size());
        List<TimeCharts.View> views = new ArrayList<>();
        if (connections.size() > 1) {
            views.add(view(TimelineSection.ALL, "All connections", bins, connections));
        }
        for (Calibration.OnConnection each : shown) {
            views.add(view(Long.toString(each.client().id()), each.client().toString(), bins, List.of(each)));
        }
        return new TimeCharts(bins, analysis.match().marks(), views);
    }

    private static TimeCharts.View view(
            String key, String name, TimeBins bins, List<Calibration.OnConnection> connections) {
        double[] measured = bins.sums(connections.stream()
                .map(Calibration.OnConnection::measuredBytes)
                .toList());
        double[] modelled = bins.sums(connections.stream()
                .map(Calibration.OnConnection::modelledBytes)
                .toList());
        double[] errorPercent = new double[bins.count()];
        for (int bin = 0; bin < bins.count(); bin++) {
            boolean reported = measured[bin] > 0;
            errorPercent[bin] = reported ? Math.rint(1000 * (modelled[bin] / measured[bin] - 1)) / 10 : Double.NaN;
            if (!reported && modelled[bin] == 0) {
                measured[bin] = Double.NaN;
                modelled[bin] = Double.NaN;
            }
        }
        TimeCharts.Plot bytes = new TimeCharts.Plot(
                "Bytes reported " + bins.per(),
                true,
                List.of(
                        new TimeCharts.Series("measured", TimeCharts.Style.FIRST, measured),
                        new TimeCharts.Series("modelled", TimeCharts.Style.SECOND, modelled)));
        TimeCharts.Plot error = new TimeCharts.Plot(
                "Error in %", false, List.of(new TimeCharts.Series("error", TimeCharts.Style.AREA, errorPercent)));
        return new TimeCharts.View(key, name, List.of(bytes, error));
    }

    private static Table table(List<Calibration.OnConnection> connections) {
        return Table.of("Error by connection", connections)
                .text("Connection", each -> each.client().toString())
                .number("Measured", each -> (double) each.measuredBytes().sum(), Units::bytes)
                .number("Modelled", each -> (double) each.modelledBytes().sum(), Units::bytes)
                .number("Error in bytes", Calibration.OnConnection::bytesError, CalibrationSection::signed)
                .number("Measured channels", Calibration.OnConnection::measuredChannels, Units::number)
                .number("Modelled channels", Calibration.OnConnection::modelledChannels, Units::number)
                .number("Error in channels", Calibration.OnConnection::channelsError, CalibrationSection::signed)
                .build();
    }

    private static String signed(double share) {
        return (share > 0 ? "+" : "") + Units.percent(share);
    }
}
