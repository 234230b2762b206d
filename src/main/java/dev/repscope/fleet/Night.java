package dev.repscope.fleet;

import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** What the matches of one fleet add up to. Summaries pass through one at a time, and only a row of each is kept. */
public final class Night {
    private static final int WORST_KEPT = 10;

    /** One bad match is bad for all who are in it, and would fill the list. */
    private static final int WORST_OF_ONE_MATCH = 2;

    private static final int CAVEATS_KEPT = 200;

    /** Over the matches that measure it. With none, the figures are NaN. */
    public record Spread(long matches, double min, double median, double p95, double max, double mean) {}

    private final List<MatchRow> matches = new ArrayList<>();
    private final List<PlayerRow> worstPlayers = new ArrayList<>();
    private final Moments all = new Moments();
    private final Moments whole = new Moments();
    private final Declared declared = new Declared();
    private final FindingCounts findings = new FindingCounts();
    private final ValueCounts bytesPerSecond = new ValueCounts();
    private final Map<String, ValueCounts> stalenessMsByClass = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, Integer> warnings = new LinkedHashMap<>();
    private final Map<String, Integer> caveats = new LinkedHashMap<>();
    private final Set<List<Object>> identities = new HashSet<>();
    private int withoutMembers;
    private int withHistograms;
    private int withoutConnections;
    private int sampled;
    private int ofChosenConnections;
    private int replays;

    /** "1 match", "2,000 matches". */
    public static String count(long matches) {
        return Units.count(matches) + (matches == 1 ? " match" : " matches");
    }

    /** The order decides the last digits of sums, so keep it the same from run to run. */
    public void add(StoredMatch stored, MatchSummary summary) {
        Readings readings = new Readings(summary);
        MatchRow row = MatchRow.of(stored, summary, readings);
        matches.add(row);
        all.add(summary, readings);
        if (summary.isComplete() && !summary.isSampled() && !summary.leavesConnectionsOut()) {
            whole.add(summary, readings);
        }
        declared.add(summary);
        findings.add(row, summary);
        addPlayers(row, summary);
        addHistograms(summary);
        tally(summary.warnings(), warnings);
        tally(summary.caveats(), caveats);
        identities.add(List.of(
                summary.name(),
                summary.totals().json().toString().hashCode(),
                summary.totals().number("bytes")));
        withoutMembers += summary.hasMembers() ? 0 : 1;
        withoutConnections += summary.connectionSeconds() > 0 ? 0 : 1;
        sampled += summary.isSampled() ? 1 : 0;
        ofChosenConnections += summary.leavesConnectionsOut() ? 1 : 0;
        replays += summary.isOfAReplay() ? 1 : 0;
    }

    public List<MatchRow> matches() {
        return Collections.unmodifiableList(matches);
    }

    public List<MatchRow> matchesWorstFirst() {
        return matches.stream().sorted(MatchRow.WORST_FIRST).toList();
    }

    public List<MatchRow> cutShort() {
        return matches.stream().filter(match -> match.cutReason() != null).toList();
    }

    public List<PlayerRow> worstPlayers() {
        return Collections.unmodifiableList(worstPlayers);
    }

    /** Of every match, whole or not. */
    public Moments moments() {
        return all;
    }

    public FindingCounts findings() {
        return findings;
    }

    public double[] valuesOf(ToDoubleFunction<MatchRow> figure) {
        return matches.stream().mapToDouble(figure).filter(Double::isFinite).toArray();
    }

    public Spread spreadOf(ToDoubleFunction<MatchRow> figure) {
        DescriptiveStatistics values = new DescriptiveStatistics(valuesOf(figure));
        return new Spread(
                values.getN(),
                values.getMin(),
                values.getPercentile(50),
                values.getPercentile(95),
                values.getMax(),
                values.getMean());
    }

    /** Every second of every connection, in the matches {@link #withHistograms}. */
    public ValueCounts bytesPerSecond() {
        return bytesPerSecond;
    }

    public ValueCounts stalenessMs(String className) {
        return stalenessMsByClass.getOrDefault(className, new ValueCounts());
    }

    /** How many matches have histograms, which a summary from {@code analyze} lacks. */
    public int withHistograms() {
        return withHistograms;
    }

    /** With the number of matches that have each, the commonest first. */
    public List<Map.Entry<String, Integer>> warnings() {
        return commonestFirst(warnings);
    }

    /** Counted and ordered as the {@link #warnings} are, which they include. */
    public List<Map.Entry<String, Integer>> caveats() {
        return commonestFirst(caveats);
    }

    /** What a reader must know before any figure. */
    public List<String> notices() {
        List<String> notices = new ArrayList<>();
        addNotice(
                notices,
                cutShort().size(),
                "cut short. They are counted as far as they go, and left out of tests against a baseline");
        addNotice(
                notices,
                sampled,
                "estimated from a sample of the connections. They are left out of tests against a baseline");
        addNotice(
                notices,
                ofChosenConnections,
                "only the connections that --connection chose. They are left out of tests against a baseline");
        addNotice(notices, withoutConnections, "no connection, and so no figures");
        addNotice(
                notices,
                withoutMembers,
                "a summary from an earlier RepScope, in which properties, RPCs and the newer findings are not measured");
        addNotice(notices, replays, "from a replay, so some class settings are assumed");
        addNotice(
                notices,
                matches.size() - identities.size(),
                "the same totals as another. A match that is given twice makes every interval too narrow");
        return notices;
    }

    /** Of the matches that are tested against another night's: complete, and with every connection counted. */
    Moments whole() {
        return whole;
    }

    Declared declared() {
        return declared;
    }

    int withoutMembers() {
        return withoutMembers;
    }

    private void addPlayers(MatchRow row, MatchSummary summary) {
        summary.connections().stream()
                .filter(connection -> connection.number("seconds") > 0)
                .map(connection -> PlayerRow.of(row, connection))
                .sorted(PlayerRow.WORST_FIRST)
                .limit(WORST_OF_ONE_MATCH)
                .forEach(worstPlayers::add);
        worstPlayers.sort(PlayerRow.WORST_FIRST);
        worstPlayers
                .subList(Math.min(WORST_KEPT, worstPlayers.size()), worstPlayers.size())
                .clear();
    }

    private void addHistograms(MatchSummary summary) {
        if (summary.json().has(SummaryFormat.BYTES_HISTOGRAM)) {
            withHistograms++;
            bytesPerSecond.addAll(summary.root().histogram(SummaryFormat.BYTES_HISTOGRAM));
            summary.classes()
                    .forEach(type -> stalenessMsByClass
                            .computeIfAbsent(type.name(), first -> new ValueCounts())
                            .addAll(type.histogram(SummaryFormat.STALENESS_HISTOGRAM)));
        }
    }

    private void addNotice(List<String> notices, int some, String what) {
        if (some > 0) {
            notices.add(Units.count(some) + " of " + count(matches.size()) + ": " + what + ".");
        }
    }

    /** Sentences that hold a match's own figures never repeat, so only so many are kept. */
    private static void tally(List<String> sentences, Map<String, Integer> counts) {
        sentences.stream()
                .distinct()
                .filter(sentence -> counts.size() < CAVEATS_KEPT || counts.containsKey(sentence))
                .forEach(sentence -> counts.merge(sentence, 1, Integer::sum));
    }

    private static List<Map.Entry<String, Integer>> commonestFirst(Map<String, Integer> counts) {
        return counts.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .toList();
    }
}
