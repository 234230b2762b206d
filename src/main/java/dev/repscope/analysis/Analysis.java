package dev.repscope.analysis;

import dev.repscope.analysis.cost.ServerCost;
import dev.repscope.event.ActorField;
import dev.repscope.event.EventSource;
import dev.repscope.event.Source;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Hazard;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.SystemProfile;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Everything counted in one replay of a match.
 *
 * @param sample null if every connection was replayed. Otherwise the counts are the sample's, until {@link #scaledUp}
 * @param server of the whole server; null if only some connections are counted
 * @param connections in the order in which they connected
 * @param classes those that had an actor, costliest first
 * @param episodes by their start
 * @param noticeableMisses the rows of the missed-RPC table, by reason and the second of the call
 * @param calibration null if the recording has no {@code measured} event
 */
public record Analysis(
        Match match,
        Run run,
        @Nullable Sample sample,
        Settings settings,
        SystemProfile system,
        Counts totals,
        @Nullable ServerCost server,
        List<ConnectionStats> connections,
        List<ClassStats> classes,
        List<ActorCost> costliestActors,
        List<Episode> episodes,
        EnoughRates enoughRates,
        Absences absences,
        PerSecond reopens,
        ChurnPlaces churnPlaces,
        Map<Miss, PerSecond> noticeableMisses,
        List<Overflow> overflows,
        @Nullable Calibration calibration) {

    /** An actor's bunches over all connections. */
    public record ActorCost(Actor actor, long bunchBits) {}

    /** A client was disconnected by its reliable buffer; {@code rpc} is null if a property update did it. */
    public record Overflow(Sighting where, ActorType.@Nullable Rpc rpc) {}

    /** The same, with the rates that would have been enough proven by playing the match again. A sample can prove none. */
    public Analysis withProvenRates(EventSource sameMatch) {
        if (sample != null) {
            return this;
        }
        return new Analysis(
                match,
                run,
                sample,
                settings,
                system,
                totals,
                server,
                connections,
                classes,
                costliestActors,
                episodes,
                EnoughRates.byReplaying(this, sameMatch),
                absences,
                reopens,
                churnPlaces,
                noticeableMisses,
                overflows,
                calibration);
    }

    /** The start of the part that was counted. */
    public double fromSeconds() {
        return run.window().fromSeconds();
    }

    /** The end of the part that was counted. */
    public double toSeconds() {
        return Math.min(run.window().toSeconds(), match.seconds());
    }

    /** Those that were open in the counted part: the most saturated first, then the busiest. */
    public List<ConnectionStats> worstConnectionsFirst() {
        return connections.stream()
                .filter(connection -> connection.seconds() > 0)
                .sorted(Comparator.comparingLong(
                                (ConnectionStats each) -> each.counts().get(Counter.SATURATED_TICKS))
                        .thenComparingLong(ConnectionStats::peakBytesPerSecond)
                        .reversed())
                .toList();
    }

    /** What the system in force does in this match and the default driver would not. */
    public List<MigrationHazard> hazards() { // A replay's overrides are the importer's, and not the game's.
        return MigrationHazard.of(classes).stream()
                .filter(hazard -> hazard.kind() != Hazard.OVERRIDE_IGNORED || !match.assumesClassSettings())
                .toList();
    }

    /** Whether the system culls by distance what a replay, which could not place it, keeps relevant by overrides. */
    public boolean ignoresAssumedRelevancy() {
        return match.assumesClassSettings()
                && classes.stream().anyMatch(stats -> stats.hazards().containsKey(Hazard.OVERRIDE_IGNORED));
    }

    /** Whether a tenth or more of the bits are of classes with a replay's guessed settings, which a project replaces. */
    public boolean assumesClassSettings() {
        long guessedBits = classes.stream()
                .filter(stats -> !stats.type().declared().fields().has(ActorField.NET_UPDATE_FREQUENCY))
                .mapToLong(stats -> stats.counts().bunchBits())
                .sum();
        return match.assumesClassSettings() && 10 * guessedBits >= totals.bunchBits();
    }

    public double connectionSeconds() {
        return connections.stream().mapToDouble(ConnectionStats::seconds).sum();
    }

    public double bytesPerConnectionSecond() {
        double seconds = connectionSeconds();
        return seconds == 0 ? 0 : totals.get(Counter.BYTES) / seconds;
    }

    /** Evaluations and deferrals, which the time of a replay follows. 20 million take a few seconds. */
    public double replayWork() {
        return (double) totals.get(Counter.EVALUATIONS)
                + episodes.stream()
                        .mapToDouble(episode -> (double) episode.ticks() * episode.peakDeferred())
                        .sum();
    }

    /** Whose a sum over the {@link #connections} is, for a heading. */
    public String whom() {
        return sample == null ? "all connections" : "the sampled connections";
    }

    /** What turns a sample's counts into estimates for all connections; 1 without a sample. */
    public double scale() {
        return sample == null ? 1 : sample.scale();
    }

    /** The totals or a class's counts, for all connections. */
    public Counts scaledUp(Counts counted) {
        return sample == null ? counted : counted.scaledUp(sample.scale());
    }

    public long scaledUp(long counted) {
        return sample == null ? counted : Math.round((double) counted * sample.scale());
    }

    /** In the order of the {@link #connections}. */
    public double[] bytesByConnection() {
        return connections.stream()
                .mapToDouble(each -> (double) each.counts().get(Counter.BYTES))
                .toArray();
    }

    /** The bytes of a connection-second over all connections; empty without a sample. */
    public Optional<Sample.Interval> estimatedMean() {
        return Optional.ofNullable(sample)
                .map(drawn -> drawn.ratio(
                        bytesByConnection(),
                        connections.stream()
                                .mapToDouble(ConnectionStats::seconds)
                                .toArray()))
                .map(mean -> new Sample.Interval(mean.value(), Math.max(0, mean.low()), mean.high()));
    }

    /** The bytes sent to all connections; empty without a sample. */
    public Optional<Sample.Interval> estimatedBytes() {
        return estimatedMean().map(mean -> mean.times(connectionSeconds() * scale()));
    }

    /** The worst connection's. */
    public long p95BytesPerSecond() {
        return connections.stream()
                .mapToLong(ConnectionStats::p95BytesPerSecond)
                .max()
                .orElse(0);
    }

    /** The worst connection's worst second. */
    public long peakBytesPerSecond() {
        return connections.stream()
                .mapToLong(ConnectionStats::peakBytesPerSecond)
                .max()
                .orElse(0);
    }

    /** Saturated ticks over ready ticks, from 0 to 1. */
    public double saturatedShare() {
        long ready = totals.get(Counter.READY_TICKS);
        return ready == 0 ? 0 : (double) totals.get(Counter.SATURATED_TICKS) / ready;
    }

    /** The measures that do not grow with the match, by their names in the summary. */
    public Map<String, Double> rates() {
        Map<String, Double> rates = new LinkedHashMap<>();
        rates.put("bytesPerConnectionSecond", bytesPerConnectionSecond());
        rates.put("p95BytesPerSecond", (double) p95BytesPerSecond());
        rates.put("peakBytesPerSecond", (double) peakBytesPerSecond());
        rates.put("saturatedShare", saturatedShare());
        return rates;
    }

    /** Sentences on what limits these figures, the gravest first. Whatever shows the figures should show these. */
    public List<String> caveats() {
        return Caveats.of(this);
    }

    /** The first of the {@link #caveats}: those that change the meaning of every figure. */
    public List<String> graveCaveats() {
        return Caveats.grave(this);
    }

    /** What the source cannot show, so that the lack of a finding proves nothing about it. */
    public List<String> unchecked() {
        Source source = match.session().source();
        return source == null ? List.of() : source.unchecked();
    }

    /** Whether the packets allowed in a tick, and not the rate, caused some episode. */
    public boolean hitsPacketLimit() {
        return episodes.stream().anyMatch(episode -> episode.packetLimit() > 0);
    }
}
