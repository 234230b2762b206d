package dev.repscope.fleet;

import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import dev.repscope.findings.Problem;
import dev.repscope.fleet.MatchSummary.Part;
import dev.repscope.whatif.Measure;
import dev.repscope.whatif.MemberCost.MemberKind;
import dev.repscope.whatif.MemberShift;
import dev.repscope.whatif.Shift;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Two matches, before and after, by their summaries alone. Counts are per connection-second. */
public final class SummaryComparison {
    public static final String TWO_MATCHES =
            "These are two matches, played differently. Counts are per connection-second, and a"
                    + " difference may come from the play as well as from the build; fleet --baseline tells them apart.";

    private static final Set<Measure> REPEATS =
            Set.of(Measure.BYTES, Measure.WORK, Measure.FRAME_SHARE_LOW, Measure.FRAME_SHARE_HIGH);

    private final MatchSummary before;
    private final MatchSummary after;
    private final Moments was;
    private final Moments is;

    public SummaryComparison(MatchSummary before, MatchSummary after) {
        this.before = before;
        this.after = after;
        was = momentsOf(before);
        is = momentsOf(after);
    }

    public MatchSummary before() {
        return before;
    }

    public MatchSummary after() {
        return after;
    }

    public String name() {
        return before.name() + " against " + after.name();
    }

    /** NaN on a side whose summary lacks it. A measure that only a class has is that of the class in which it moved most. */
    public Shift total(Measure measure) {
        if (!measure.isOfOneClass()) {
            return new Shift(measure, totalOf(before, measure), totalOf(after, measure), null, false);
        }
        Map<String, Part> earlier = before.classes().stream()
                .collect(Collectors.toMap(type -> Names.fold(type.name()), type -> type, (first, second) -> first));
        return after.classes().stream()
                .flatMap(type -> Stream.ofNullable(earlier.get(Names.fold(type.name())))
                        .map(old -> new Shift(
                                measure, old.number(measure.id()), type.number(measure.id()), type.name(), false)))
                .filter(shift -> !Double.isNaN(shift.share()))
                .max(Comparator.comparing((Shift shift) -> shift.verdict() == Shift.Trend.WORSE)
                        .thenComparingDouble(shift -> Math.abs(shift.after() - shift.before()))
                        .thenComparingDouble(Shift::after))
                .orElse(new Shift(measure, Double.NaN, Double.NaN, null, false));
    }

    /** Those that say something, and repeat no other. Of an estimate, a summary holds only the two ends. */
    public List<Shift> totals() {
        return Arrays.stream(Measure.values())
                .filter(measure -> !REPEATS.contains(measure) && measure.ends().isEmpty())
                .map(this::total)
                .filter(shift -> !shift.isBlank())
                .toList();
    }

    public static String labelOf(Shift total) {
        return total.label() + (total.measure().growsWithTheMatch() ? " per connection-second" : "");
    }

    /** The bytes of the classes that moved, the largest move first. */
    public List<Shift> movedClasses() {
        return bytesIndicators()
                .filter(indicator -> indicator.member() == null)
                .map(indicator ->
                        new Shift(Measure.BYTES, was.mean(indicator), is.mean(indicator), indicator.className(), false))
                .filter(shift -> shift.verdict() != Shift.Trend.SAME)
                .sorted(Comparator.comparingDouble(shift -> -Math.abs(shift.after() - shift.before())))
                .toList();
    }

    public boolean measuresMembers() {
        return before.hasMembers() && after.hasMembers();
    }

    /** The properties and RPCs whose bytes moved, the largest move first. Empty unless it {@link #measuresMembers}. */
    public List<MemberShift> movedMembers() {
        return bytesIndicators()
                .filter(indicator -> indicator.member() != null)
                .map(indicator -> new MemberShift(
                        Objects.requireNonNull(indicator.className()),
                        Objects.requireNonNull(indicator.member()),
                        MemberKind.RPC.id().equals(indicator.kind()) ? MemberKind.RPC : MemberKind.PROPERTY,
                        was.mean(indicator) * Byte.SIZE,
                        is.mean(indicator) * Byte.SIZE))
                .filter(shift -> shift.bytes().verdict() != Shift.Trend.SAME)
                .sorted(Comparator.comparingDouble(shift -> -Math.abs(shift.afterBits() - shift.beforeBits())))
                .toList();
    }

    /** The settings that differ, and the declarations if both summaries are a fleet's. */
    public List<String> declarationsChanged() {
        return Declared.of(after).changesSince(Declared.of(before));
    }

    /** The findings that are new or graver, of the kinds that the before looked for. */
    public List<Part> appeared() {
        return without(after, before);
    }

    public List<Part> went() {
        return without(before, after);
    }

    /** What a reader must know before any figure. */
    public List<String> notices() {
        List<String> notices = new ArrayList<>();
        addNotices("before", before, notices);
        addNotices("after", after, notices);
        return notices;
    }

    public List<String> caveats() {
        return Stream.of(List.of(TWO_MATCHES), before.caveats(), after.caveats())
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    private static void addNotices(String side, MatchSummary summary, List<String> notices) {
        if (!summary.isComplete()) {
            notices.add("The " + side + " is incomplete: " + summary.cutReason());
        }
        if (summary.isSampled()) {
            notices.add("The " + side + " is an estimate, from a sample of its connections.");
        }
        if (summary.leavesConnectionsOut()) {
            notices.add(
                    "The " + side
                            + " counts only the connections that --connection chose, but the PreReplication calls of the whole server.");
        }
        if (!summary.hasMembers()) {
            notices.add("The " + side
                    + " is from an earlier RepScope, whose model may differ. It does not measure properties,"
                    + " RPCs or the newer findings, so those are not compared.");
        }
    }

    private Stream<Indicator> bytesIndicators() {
        Set<Indicator> indicators = new TreeSet<>(Indicator.ORDER);
        indicators.addAll(is.indicators());
        indicators.addAll(was.indicators());
        return indicators.stream().filter(each -> each.className() != null && each.metric() == FleetMetric.BYTES);
    }

    private static Moments momentsOf(MatchSummary summary) {
        if (summary.connectionSeconds() == 0) {
            throw new InputException(summary.name()
                    + " has no connection in the part that is counted, so it has no figures per connection-second");
        }
        Moments moments = new Moments();
        moments.add(summary, new Readings(summary));
        return moments;
    }

    private static double totalOf(MatchSummary summary, Measure measure) {
        DoubleStream ofClasses = summary.classes().stream().mapToDouble(type -> type.number(measure.id()));
        Part server = new Part(summary.json().path("server"));
        return switch (measure) {
            case WORK -> totalOf(summary, Measure.EVALUATIONS) + totalOf(summary, Measure.PRE_REPLICATIONS);
            case PRE_REPLICATIONS -> summary.perConnectionSecond(ofClasses.sum());
            case STARVATION, HOLD_UP -> ofClasses.max().orElse(Double.NaN);
            case REPLICATION_MS_LOW -> server.number("replicationMs/low");
            case REPLICATION_MS_HIGH -> server.number("replicationMs/high");
            case FRAME_SHARE_LOW -> server.number("replicationMs/low") / server.number("frameMs");
            case FRAME_SHARE_HIGH -> server.number("replicationMs/high") / server.number("frameMs");
            case BUSY_FRAME_SHARE_LOW -> server.number("busyReplicationMs/low") / server.number("frameMs");
            case BUSY_FRAME_SHARE_HIGH -> server.number("busyReplicationMs/high") / server.number("frameMs");
            case SERVER_BYTES_PER_SECOND -> server.number("bytesPerSecond");
            case GIGABYTES_PER_PLAYER_HOUR -> server.number(measure.id());
            case OVER_CAP -> summary.perConnectionSecond(summary.totals().number("rpcsMissed/over-call-cap"));
            case CALLS_LOST -> summary.perConnectionSecond(summary.totals().number("rpcsMissed/packet-lost"));
            default ->
                measure.growsWithTheMatch()
                        ? summary.perConnectionSecond(summary.totals().number(measure.id()))
                        : summary.root().number("rates/" + measure.id());
        };
    }

    private static List<Part> without(MatchSummary these, MatchSummary those) {
        Set<String> lookedFor = Arrays.stream(Problem.values())
                .filter(those::looksFor)
                .map(Problem::id)
                .collect(Collectors.toSet());
        List<Part> others = those.findings();
        return these.findings().stream()
                .filter(finding -> lookedFor.contains(finding.text("id")))
                .filter(finding -> others.stream().noneMatch(other -> covers(other, finding)))
                .toList();
    }

    /** Saturation is one problem of the match, whichever class is now its top spender. */
    private static boolean covers(Part other, Part finding) {
        String id = finding.text("id");
        return other.text("id").equals(id)
                && (id.equals(Problem.SATURATION.id()) || other.text("class").equalsIgnoreCase(finding.text("class")))
                && FindingCounts.rankOf(other.text("severity")) <= FindingCounts.rankOf(finding.text("severity"));
    }
}
