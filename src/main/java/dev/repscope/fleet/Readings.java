package dev.repscope.fleet;

import dev.repscope.fleet.MatchSummary.Part;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Every indicator that one match measures. */
final class Readings {
    /** {@code leastVariance} is what chance alone gives it, however alike a few matches happen to be. */
    record Reading(Indicator indicator, double value, double leastVariance) {}

    private final MatchSummary summary;
    private final Map<Indicator, Reading> readings = new TreeMap<>(Indicator.ORDER);

    Readings(MatchSummary summary) {
        this.summary = summary;
        if (summary.connectionSeconds() > 0) {
            readMatch();
            summary.classes().forEach(this::readClass);
            summary.members().forEach(this::readMember);
        }
    }

    /** NaN if the match does not measure it, or does not list its class or member. */
    double valueOf(Indicator indicator) {
        Reading reading = readings.get(indicator);
        return reading == null ? Double.NaN : reading.value();
    }

    Collection<Reading> all() {
        return readings.values();
    }

    private void readMatch() {
        Part totals = summary.totals();
        addRate(Indicator.ofMatch(FleetMetric.BYTES), totals.number("bytes"), totals.number("packets"));
        addCounts(totals, null);
        addCounted(
                Indicator.ofMatch(FleetMetric.SATURATED_SHARE),
                totals.saturatedShare(),
                totals.number("saturatedTicks"));
        add(Indicator.ofMatch(FleetMetric.P95_BYTES), summary.root().number("rates/p95BytesPerSecond"), 0);
        add(Indicator.ofMatch(FleetMetric.PEAK_BYTES), summary.root().number("rates/peakBytesPerSecond"), 0);
        add(Indicator.ofMatch(FleetMetric.REPLICATION_MS), summary.root().number("server/replicationMs/high"), 0);
        if (summary.hasMembers()) {
            // So that a match in which no member was sent still counts as having measured them.
            add(Indicator.ANY_MEMBER, 0, 0);
        }
    }

    private void readClass(Part type) {
        double bunches = type.number("evaluations") - type.number("emptyEvaluations") + type.number("rpcsDelivered");
        addRate(Indicator.ofClass(type.name(), FleetMetric.BYTES), type.number("bunchBits") / Byte.SIZE, bunches);
        addCounts(type, type.name());
        // A percentile comes in whole ticks, and one near the edge falls to either side like a coin.
        double halfATick = summary.tickSeconds() / 2;
        add(
                Indicator.ofClass(type.name(), FleetMetric.STALENESS),
                type.number("stalenessP95Seconds"),
                halfATick * halfATick);
    }

    private void readMember(Part member) {
        Indicator bytes = new Indicator(member.text("class"), member.name(), member.text("kind"), FleetMetric.BYTES);
        addRate(bytes, member.number("bits") / Byte.SIZE, member.number("sends"));
    }

    private void addCounts(Part part, @Nullable String className) {
        Map.of(
                        FleetMetric.EVALUATIONS,
                        "evaluations",
                        FleetMetric.REOPENS,
                        "reopens",
                        FleetMetric.MISSED_RPCS,
                        "noticeableRpcsMissed")
                .forEach((metric, field) ->
                        addRate(new Indicator(className, null, null, metric), part.number(field), part.number(field)));
    }

    private void addRate(Indicator indicator, double total, double events) {
        addCounted(indicator, summary.perConnectionSecond(total), events);
    }

    /** What is made of so many events varies at least as a Poisson count does. */
    private void addCounted(Indicator indicator, double value, double events) {
        add(indicator, value, value * value / (events >= 1 ? events : 1));
    }

    private void add(Indicator indicator, double value, double leastVariance) {
        if (Double.isFinite(value)) {
            readings.put(indicator, new Reading(indicator, value, leastVariance));
        }
    }
}
