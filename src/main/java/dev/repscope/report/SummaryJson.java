package dev.repscope.report;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_DEFAULT;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_EMPTY;
import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Calibration;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.analysis.Match;
import dev.repscope.analysis.cost.ServerCost;
import dev.repscope.event.Source;
import dev.repscope.findings.Diagnosis;
import dev.repscope.findings.Finding;
import dev.repscope.settings.SettingEntry;
import dev.repscope.whatif.MemberCost;
import dev.repscope.world.CaptureNotes;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * {@code summary.json}. Its fields are promised to other programs: add to them, and never rename one.
 *
 * @param connectionsLeftOut how many {@code --connection} kept out of the counts
 * @param settings without their sources, which would put this machine's paths in the file
 */
public record SummaryJson(
        int schema,
        RecordingJson recording,
        String replication,
        long seed,
        WindowJson window,
        @JsonInclude(NON_NULL) @Nullable SampleJson sample,
        @JsonInclude(NON_NULL) SampleJson.@Nullable EstimateJson estimate,
        @JsonInclude(NON_DEFAULT) int connectionsLeftOut,
        Map<String, String> settings,
        List<String> caveats,
        List<String> unchecked,
        Map<String, Object> totals,
        Map<String, Double> rates,
        @JsonInclude(NON_NULL) @Nullable ServerJson server,
        List<ConnectionJson> connections,
        List<ClassJson> classes,
        List<MemberJson> members,
        List<FindingJson> findings,
        @JsonInclude(NON_NULL) @Nullable CalibrationJson calibration) {
    public static final String NAME = "summary.json";
    public static final int SCHEMA = 1;

    /** What only a connection has. */
    private static final List<Counter> NOT_OF_A_CLASS =
            List.of(Counter.BYTES, Counter.PACKETS, Counter.PACKETS_LOST, Counter.SATURATED_TICKS, Counter.READY_TICKS);

    public static SummaryJson of(Diagnosis diagnosis) {
        Analysis analysis = diagnosis.analysis();
        Map<String, String> settings = new LinkedHashMap<>();
        analysis.settings().entries().stream()
                .filter(SettingEntry::differsFromDefault)
                .forEach(entry -> settings.put(entry.key(), entry.value()));
        Calibration calibration = analysis.calibration();
        ServerCost server = analysis.server();
        return new SummaryJson(
                SCHEMA,
                RecordingJson.of(analysis.match()),
                analysis.system().name(),
                analysis.run().seed(),
                new WindowJson(analysis.fromSeconds(), analysis.toSeconds()),
                SampleJson.of(analysis.sample()),
                SampleJson.EstimateJson.of(analysis),
                analysis.run().connections().leftOut().size(),
                settings,
                analysis.caveats(),
                diagnosis.unchecked(),
                nested(analysis.scaledUp(analysis.totals())),
                analysis.rates(),
                server == null ? null : ServerJson.of(server),
                analysis.connections().stream().map(ConnectionJson::of).toList(),
                analysis.classes().stream()
                        .map(stats -> ClassJson.of(stats, analysis))
                        .toList(),
                MemberCost.of(analysis).stream().map(MemberJson::of).toList(),
                diagnosis.findings().stream().map(FindingJson::of).toList(),
                calibration == null ? null : CalibrationJson.of(calibration));
    }

    /** A path with a dot, such as {@code closes.relevancy}, goes into an object of its own. */
    private static Map<String, Object> nested(Counts counts) {
        Map<String, Object> fields = new LinkedHashMap<>();
        Map<String, Map<String, Long>> groups = new LinkedHashMap<>();
        counts.byPath().forEach((path, count) -> {
            int dot = path.indexOf('.');
            if (dot < 0) {
                fields.put(path, count);
            } else {
                groups.computeIfAbsent(path.substring(0, dot), name -> new LinkedHashMap<>())
                        .put(path.substring(dot + 1), count);
            }
        });
        fields.putAll(groups);
        return fields;
    }

    record WindowJson(double from, double to) {}

    record CaptureTimeJson(double mean, double worst) {}

    record RecordingJson(
            String name,
            double seconds,
            long ticks,
            int actors,
            boolean complete,
            double tickRate,
            @Nullable String source,
            @JsonInclude(NON_EMPTY) List<String> unmeasured,
            @JsonInclude(NON_NULL) @Nullable CaptureTimeJson captureMs,
            @JsonAnyGetter Map<String, @Nullable String> ifIncomplete) {
        static RecordingJson of(Match match) {
            Source source = match.session().source();
            CaptureNotes.Summary notes = match.captureNotes();
            return new RecordingJson(
                    match.name(),
                    match.seconds(),
                    match.ticks(),
                    match.actors(),
                    match.complete(),
                    match.session().tickRateHz(),
                    source == null ? null : source.kind(),
                    notes.unmeasured(),
                    notes.timedTicks() == 0 ? null : new CaptureTimeJson(notes.meanMs(), notes.worstMs()),
                    match.complete() ? Collections.emptyMap() : Collections.singletonMap("reason", match.cutReason()));
        }
    }

    @JsonPropertyOrder({"id", "name", "counts"})
    record ConnectionJson(
            long id,
            String name,
            @JsonAnyGetter Map<String, Object> counts,
            double seconds,
            double meanBytesPerSecond,
            long p95BytesPerSecond,
            long peakBytesPerSecond,
            double meanOpenChannels) {
        static ConnectionJson of(ConnectionStats connection) {
            return new ConnectionJson(
                    connection.id(),
                    Objects.requireNonNullElse(connection.client().name(), connection.label()),
                    nested(connection.counts()),
                    connection.seconds(),
                    connection.meanBytesPerSecond(),
                    connection.p95BytesPerSecond(),
                    connection.peakBytesPerSecond(),
                    connection.meanOpenChannels());
        }
    }

    @JsonPropertyOrder({"name", "actors", "counts"})
    record ClassJson(
            String name,
            int actors,
            @JsonAnyGetter Map<String, Object> counts,
            long preReplications,
            double stalenessP50Seconds,
            double stalenessP95Seconds,
            double stalenessMaxSeconds,
            double arrivalP50Seconds,
            double arrivalP95Seconds,
            double popInP5Cm,
            double longestHoldUpSeconds,
            double longestStarvationSeconds,
            @JsonInclude(NON_NULL) ServerJson.@Nullable RangeJson replicationMs) {
        static ClassJson of(ClassStats stats, Analysis analysis) {
            ServerCost server = analysis.server();
            Map<String, Object> counts = nested(analysis.scaledUp(stats.counts()));
            NOT_OF_A_CLASS.forEach(counter -> counts.remove(counter.id()));
            return new ClassJson(
                    stats.name(),
                    stats.actors(),
                    counts,
                    stats.preReplications(),
                    stats.stalenessSeconds().percentile(50),
                    stats.stalenessSeconds().percentile(95),
                    stats.stalenessSeconds().max(),
                    stats.arrivalSeconds().percentile(50),
                    stats.arrivalSeconds().percentile(95),
                    stats.popInCm().percentile(5),
                    stats.longestHoldUpSeconds(),
                    stats.longestStarvationSeconds().value(),
                    server == null ? null : ServerJson.RangeJson.of(server.replicationMs(stats.type())));
        }
    }

    record MemberJson(@JsonProperty("class") String className, String name, String kind, long bits, long sends) {
        static MemberJson of(MemberCost member) {
            return new MemberJson(
                    member.className(), member.name(), member.kind().id(), member.bits(), member.sends());
        }
    }

    record FindingJson(
            String id,
            String severity,
            @JsonProperty("class") @Nullable String className,
            String title,
            List<String> evidence,
            String advice,
            List<String> suggestions) {
        static FindingJson of(Finding finding) {
            return new FindingJson(
                    finding.id(),
                    finding.severity().id(),
                    finding.className(),
                    finding.title(),
                    finding.evidence(),
                    finding.advice(),
                    finding.suggestions());
        }
    }
}
