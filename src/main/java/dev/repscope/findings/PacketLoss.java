package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.analysis.MissedRpc;
import dev.repscope.analysis.Peak;
import dev.repscope.analysis.RpcStats;
import dev.repscope.analysis.Sighting;
import dev.repscope.text.Units;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.LossEvent;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Client;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.mutable.MutableInt;

/** What lost packets did to the game: calls that vanished or waited, values that were never repaired, and kicks. */
final class PacketLoss implements ProblemCheck {
    private static final double LONG_HOLD_UP_SECONDS = 1;

    /** A link is named if it loses this much more than the rest, which chance alone seldom brings about. */
    private static final double WORSE_LINK_FACTOR = 1.5;

    /** A one-off is a multicast that its actors seldom call, such as a death, so no later call makes up for it. */
    private record Function(ClassStats owner, RpcStats stats, boolean isOneOff) {
        long lost() {
            return stats.missed(Miss.PACKET_LOST);
        }

        @Override
        public String toString() {
            return Phrases.function(owner.type(), stats.rpc());
        }
    }

    /** {@code kept} is true after a tear-off, when the client goes on showing the old value. */
    private record LastValue(Member property, boolean kept) {}

    private record Unrepaired(LastValue value, long count, Sighting first) {}

    private record Timeout(Client client, double seconds) {}

    private final Cases<LastValue, Sighting> lastValues = new Cases<>();
    private final List<Timeout> timeouts = new ArrayList<>();

    /** How many values were lost in the window, and have been neither made good nor given up. */
    private final Map<Connection, MutableInt> unrepairedByConnection = new HashMap<>();

    private final Scene scene;
    private final Multicasts multicasts;

    PacketLoss(Scene scene, Multicasts multicasts) {
        this.multicasts = multicasts;
        this.scene = scene;
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        unrepairedByConnection.keySet().removeIf(earlier -> !earlier.isOpen());
        MutableInt unrepaired = unrepairedByConnection.computeIfAbsent(connection, first -> new MutableInt());
        return new ConnectionObserver() {
            @Override
            public void lossEvent(LossEvent event) {
                unrepaired.add(changeInUnrepaired(event));
                if (event instanceof LossEvent.ValueNeverRepaired lost && matters(lost)) {
                    LastValue value = new LastValue(
                            new Member(lost.actor().type(), lost.property().name()),
                            lost.reason().clientKeepsActor());
                    Sighting sent = new Sighting(lost.actor(), connection.client(), lost.sentSeconds());
                    scene.afterTurns(connection, () -> lastValues.add(value, sent));
                } else if (event instanceof LossEvent.TimedOut && scene.isCounting()) {
                    Timeout timeout = new Timeout(connection.client(), scene.seconds());
                    scene.afterTurns(connection, () -> timeouts.add(timeout));
                }
            }
        };
    }

    @Override
    public boolean awaitsReplication() {
        return unrepairedByConnection.entrySet().stream()
                .anyMatch(each -> each.getKey().isOpen() && each.getValue().intValue() > 0);
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        Counts totals = analysis.totals();
        if (totals.get(Counter.PACKETS_LOST) == 0 && timeouts.isEmpty()) {
            return;
        }
        List<Function> functions = functionsOf(analysis);
        List<Function> lost = functions.stream()
                .filter(function -> !function.stats.rpc().reliable() && function.lost() > 0)
                .sorted(Comparator.comparing(Function::isOneOff)
                        .thenComparingLong(Function::lost)
                        .reversed())
                .toList();
        List<Function> held = functions.stream()
                .filter(function -> function.stats.heldUp() > 0)
                .sorted(Comparator.comparingDouble(function -> -longestHoldUp(function)))
                .toList();
        List<Unrepaired> unrepaired = unrepaired();
        boolean oneOffLost = !lost.isEmpty() && lost.get(0).isOneOff();
        boolean longHoldUp = !held.isEmpty() && longestHoldUp(held.get(0)) >= LONG_HOLD_UP_SECONDS;
        boolean staysWrong = !unrepaired.isEmpty() && unrepaired.get(0).value.kept;
        Severity severity = !timeouts.isEmpty()
                ? Severity.ERROR
                : oneOffLost || longHoldUp || staysWrong ? Severity.WARNING : Severity.NOTE;

        Draft draft = new Draft(Problem.PACKET_LOSS, severity, null, title(totals, lost, held));
        draft.evidence(describeLinks(analysis));
        timeouts.stream()
                .findFirst()
                .ifPresent(first -> draft.evidence(first.client + " timed out at " + Units.moment(first.seconds)
                        + ", after ConnectionTimeout without a packet."));
        addLostCalls(draft, lost);
        addHeldCalls(draft, held);
        addLastValues(draft, unrepaired);
        boolean fullBuffer = addReliableBuffer(draft, analysis);
        found.add(draft.advice(advice(oneOffLost, longHoldUp, !unrepaired.isEmpty(), fullBuffer))
                .assuming(
                        analysis.assumesClassSettings(), "which functions are reliable, and how often actors update"));
    }

    private int changeInUnrepaired(LossEvent event) {
        if (event instanceof LossEvent.ValueArrivedLate late) {
            return scene.counts(late.sentSeconds()) ? -1 : 0;
        }
        if (event instanceof LossEvent.ValueNeverRepaired never) {
            return scene.counts(never.sentSeconds()) ? -1 : 0;
        }
        return event instanceof LossEvent.ValueLost && scene.isCounting() ? 1 : 0;
    }

    /** Nobody misses a last move, or the value of an actor that has left the view. */
    private boolean matters(LossEvent.ValueNeverRepaired lost) {
        boolean move = lost.property().equals(lost.actor().type().movement());
        return scene.counts(lost.sentSeconds())
                && (lost.reason() == CloseReason.TEAR_OFF || (lost.reason() == CloseReason.DESTROYED && !move));
    }

    private List<Unrepaired> unrepaired() {
        List<Unrepaired> all = new ArrayList<>();
        lastValues.forEach((value, count, first) -> all.add(new Unrepaired(value, count, first)));
        all.sort(Comparator.comparing((Unrepaired each) -> each.value.kept)
                .thenComparingLong(Unrepaired::count)
                .reversed());
        return all;
    }

    private String title(Counts totals, List<Function> lost, List<Function> held) {
        String loss = "Losing " + Units.percent(shareLost(totals)) + " of the packets ";
        if (!timeouts.isEmpty()) {
            return loss + "timed out " + Units.count(timeouts.size(), "client");
        }
        List<String> harms = new ArrayList<>();
        if (!lost.isEmpty()) {
            harms.add("cost "
                    + Units.count(lost.stream().mapToLong(Function::lost).sum(), "unreliable call"));
        }
        if (!held.isEmpty()) {
            harms.add("held up " + Units.count(totals.get(Counter.RPCS_HELD_UP), "reliable call"));
        }
        return loss + (harms.isEmpty() ? "cost no call" : String.join(" and ", harms));
    }

    private static String describeLinks(Analysis analysis) {
        Counts totals = analysis.totals();
        long resentBits = totals.get(Counter.RESENT_BITS);
        String worst = analysis.connections().stream()
                .max(Comparator.comparingLong(each -> each.counts().get(Counter.PACKETS_LOST)))
                .filter(each -> shareLost(each.counts()) >= WORSE_LINK_FACTOR * shareLost(totals))
                .map(each -> ", the most on the link of " + each.label() + ", which lost "
                        + Units.percent(shareLost(each.counts())))
                .orElse("");
        return Units.count(totals.get(Counter.PACKETS_LOST)) + " of "
                + Units.count(totals.get(Counter.PACKETS), "packet")
                + " were lost" + worst + ". Sending things again took " + Units.bits((double) resentBits) + ", "
                + Units.percent(resentBits / 8.0 / (double) Math.max(1, totals.get(Counter.BYTES)))
                + " of all that was sent.";
    }

    private static void addLostCalls(Draft draft, List<Function> lost) {
        if (lost.isEmpty()) {
            return;
        }
        draft.evidence("Unreliable calls that went missing: "
                + Phrases.some(lost.stream()
                        .map(each -> each + " " + Units.count(each.lost()) + " of "
                                + Units.count(each.stats.sends())
                                + (each.isOneOff() ? " (a one-off)" : ""))
                        .toList())
                + ".");
        Function worst = lost.get(0);
        if (worst.isOneOff()) {
            draft.suggest(worst + ":Reliable=true");
        }
        worst.stats
                .firstNoticeable(Miss.PACKET_LOST)
                .ifPresent((MissedRpc first) -> draft.why(first.call().actor(), first.client()));
    }

    private static void addHeldCalls(Draft draft, List<Function> held) {
        if (held.isEmpty()) {
            return;
        }
        draft.evidence("Reliable calls that were held up: "
                + Phrases.some(held.stream()
                        .map(each -> each + " " + Units.times(each.stats.heldUp()) + " for up to "
                                + Units.seconds(longestHoldUp(each)))
                        .toList())
                + ".");
        Sighting longest = held.get(0).stats.longestHoldUpSeconds().where();
        if (longest != null) {
            draft.why(longest.actor(), longest.client());
        }
    }

    private static void addLastValues(Draft draft, List<Unrepaired> unrepaired) {
        if (unrepaired.isEmpty()) {
            return;
        }
        draft.evidence("Last values that were never repaired: "
                + Phrases.some(unrepaired.stream()
                        .map(each -> each.value.property + " " + Units.times(each.count)
                                + (each.value.kept ? " before TearOff" : " before Destroy"))
                        .toList())
                + ".");
        draft.why(unrepaired.get(0).first.actor(), unrepaired.get(0).first.client());
    }

    /** Returns whether it was half full, which raises a finding of its own. */
    private static boolean addReliableBuffer(Draft draft, Analysis analysis) {
        Peak fullest = analysis.classes().stream()
                .map(ClassStats::reliableBufferUse)
                .max(Comparator.comparingDouble(Peak::value))
                .orElse(null);
        Sighting where = fullest == null ? null : fullest.where();
        if (fullest == null || where == null) {
            return false;
        }
        int slots = analysis.system().calls().reliableSlots();
        draft.evidence("The fullest reliable buffer held " + Units.count((long) fullest.value()) + " of the "
                + Units.count(slots) + " allowed, for " + where.actor() + " on " + where.client() + " at "
                + Units.moment(where.seconds()) + ".");
        return 2 * fullest.value() >= slots;
    }

    private String advice(boolean oneOffLost, boolean longHoldUp, boolean unrepaired, boolean fullBuffer) {
        List<String> sentences = new ArrayList<>();
        if (!timeouts.isEmpty()) {
            sentences.add("Raise ConnectionTimeout if players should outlast such an outage.");
        }
        if (oneOffLost) {
            sentences.add("No later call makes up for a lost one-off: make it reliable if the player must see it.");
        }
        if (longHoldUp) {
            sentences.add(
                    "A reliable call waits for every earlier one on its actor, so keep frequent calls unreliable.");
        }
        if (unrepaired) {
            sentences.add("Nothing repairs an actor's last update: send what must arrive as a reliable multicast, or"
                    + " end the actor a few round trips after its last change.");
        }
        if (fullBuffer) {
            sentences.add("Lag and loss keep a reliable buffer's slots taken for longer: see reliable-overflow.");
        }
        return sentences.isEmpty()
                ? "This is the ordinary cost of loss: properties are repaired, and a later call replaces a lost one."
                : String.join(" ", sentences);
    }

    private List<Function> functionsOf(Analysis analysis) {
        Set<Member> rare = multicasts.rareFunctions();
        return analysis.classes().stream()
                .flatMap(owner -> owner.rpcs().stream()
                        .map(stats -> new Function(
                                owner,
                                stats,
                                rare.contains(
                                        new Member(owner.type(), stats.rpc().name())))))
                .toList();
    }

    private static double longestHoldUp(Function function) {
        return function.stats.longestHoldUpSeconds().value();
    }

    private static double shareLost(Counts counts) {
        return (double) counts.get(Counter.PACKETS_LOST) / (double) Math.max(1, counts.get(Counter.PACKETS));
    }
}
