package dev.repscope.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Calibration;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Match;
import dev.repscope.analysis.PerSecond;
import dev.repscope.event.Source;
import dev.repscope.findings.Diagnosis;
import dev.repscope.findings.Finding;
import dev.repscope.settings.SettingEntry;
import dev.repscope.settings.Settings;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code summary.json}. Its fields are promised to other programs: add to them, and never rename one. */
public final class SummaryJson {
    public static final String NAME = "summary.json";

    public static final int SCHEMA = 1;

    /** What only a connection has. */
    private static final Set<String> NOT_OF_A_CLASS = Stream.of(
                    Counter.BYTES, Counter.PACKETS, Counter.SATURATED_TICKS, Counter.READY_TICKS)
            .map(Counter::id)
            .collect(Collectors.toUnmodifiableSet());

    private SummaryJson() {}

    /** Writes one JSON object. */
    public static void write(Diagnosis diagnosis, JsonGenerator json) throws IOException {
        Json.write(of(diagnosis), json);
    }

    public static Json.Fields of(Diagnosis diagnosis) {
        Analysis analysis = diagnosis.analysis();
        Json.Fields summary = Json.object()
                .put("schema", SCHEMA)
                .put("recording", recording(analysis.match()))
                .put("seed", analysis.run().seed())
                .put("window", Json.object().put("from", analysis.fromSeconds()).put("to", analysis.toSeconds()))
                .put("settings", settings(analysis.settings()))
                .put("caveats", analysis.caveats())
                .put("unchecked", analysis.unchecked())
                .put("totals", Json.object().putPaths(analysis.totals().byPath()))
                .put("rates", Json.object().putPaths(analysis.rates()))
                .put(
                        "connections",
                        analysis.connections().stream()
                                .map(SummaryJson::connection)
                                .toList())
                .put(
                        "classes",
                        analysis.classes().stream().map(SummaryJson::actorClass).toList())
                .put(
                        "findings",
                        diagnosis.findings().stream().map(SummaryJson::finding).toList());
        Calibration calibration = analysis.calibration();
        return calibration == null ? summary : summary.put("calibration", calibration(calibration));
    }

    private static Json.Fields recording(Match match) {
        Source source = match.session().source();
        Json.Fields recording = Json.object()
                .put("name", match.name())
                .put("seconds", match.seconds())
                .put("ticks", match.ticks())
                .put("actors", match.actors())
                .put("complete", match.complete())
                .put("tickRate", match.session().tickRateHz())
                .put("source", source == null ? null : source.kind());
        return match.complete() ? recording : recording.put("reason", match.cutReason());
    }

    /** Without their sources, which would put this machine's paths in the file. */
    private static Json.Fields settings(Settings settings) {
        Json.Fields changed = Json.object();
        settings.entries().stream()
                .filter(SettingEntry::differsFromDefault)
                .forEach(entry -> changed.put(entry.key(), entry.value()));
        return changed;
    }

    private static Json.Fields connection(ConnectionStats connection) {
        return Json.object()
                .put("id", connection.id())
                .put("name", connection.label())
                .putPaths(connection.counts().byPath())
                .put("seconds", connection.seconds())
                .put("meanBytesPerSecond", connection.meanBytesPerSecond())
                .put("p95BytesPerSecond", connection.p95BytesPerSecond())
                .put("peakBytesPerSecond", connection.peakBytesPerSecond())
                .put("meanOpenChannels", connection.meanOpenChannels());
    }

    private static Json.Fields actorClass(ClassStats stats) {
        Map<String, Long> counts = stats.counts().byPath();
        counts.keySet().removeAll(NOT_OF_A_CLASS);
        return Json.object()
                .put("name", stats.name())
                .put("actors", stats.actors())
                .putPaths(counts)
                .put("preReplications", stats.preReplications())
                .put("stalenessP50Seconds", stats.stalenessSeconds().percentile(50))
                .put("stalenessP95Seconds", stats.stalenessSeconds().percentile(95))
                .put("stalenessMaxSeconds", stats.stalenessSeconds().max())
                .put("popInP5Cm", stats.popInCm().percentile(5))
                .put(
                        "longestStarvationSeconds",
                        stats.longestStarvationSeconds().value());
    }

    private static Json.Fields finding(Finding finding) {
        return Json.object()
                .put("id", finding.id())
                .put("severity", finding.severity().id())
                .put("class", finding.className())
                .put("title", finding.title())
                .put("evidence", finding.evidence())
                .put("advice", finding.advice())
                .put("suggestions", finding.suggestions());
    }

    private static Json.Fields calibration(Calibration calibration) {
        Json.Fields fields = Json.object().put("applies", calibration.applies());
        if (!calibration.applies()) {
            return fields.put("reason", "The engine's counters were measured under other settings.");
        }
        return fields.put("measuredBytes", calibration.measuredBytes())
                .put("modelledBytes", calibration.modelledBytes())
                .put("bytesError", calibration.bytesError())
                .put("channelsError", calibration.channelsError())
                .put(
                        "connections",
                        calibration.connections().stream()
                                .map(SummaryJson::calibrated)
                                .toList());
    }

    private static Json.Fields calibrated(Calibration.OnConnection connection) {
        PerSecond measured = connection.measuredBytes();
        List<Json.Fields> seconds = IntStream.range(measured.firstSecond(), measured.endSecond())
                .filter(second ->
                        measured.at(second) > 0 || connection.modelledBytes().at(second) > 0)
                .mapToObj(second -> calibrated(connection, second))
                .toList();
        return Json.object()
                .put("id", connection.client().id())
                .put("measuredBytes", measured.sum())
                .put("modelledBytes", connection.modelledBytes().sum())
                .put("bytesError", connection.bytesError())
                .put("measuredChannels", connection.measuredChannels())
                .put("modelledChannels", connection.modelledChannels())
                .put("channelsError", connection.channelsError())
                .put("seconds", seconds);
    }

    private static Json.Fields calibrated(Calibration.OnConnection connection, int second) {
        Calibration.Channels channels = connection.channels();
        double readings = (double) channels.readings().at(second);
        return Json.object()
                .put("second", second)
                .put("measuredBytes", connection.measuredBytes().at(second))
                .put("modelledBytes", connection.modelledBytes().at(second))
                .put("measuredChannels", channels.measured().at(second) / readings)
                .put("modelledChannels", channels.modelled().at(second) / readings);
    }
}
