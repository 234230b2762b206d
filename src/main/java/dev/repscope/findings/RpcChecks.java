package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.MissedRpc;
import dev.repscope.analysis.Peak;
import dev.repscope.analysis.PerSecond;
import dev.repscope.analysis.RpcStats;
import dev.repscope.analysis.Sighting;
import dev.repscope.text.Units;
import dev.repscope.traffic.Miss;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the RPC ledger shows: calls with no owner, and a reliable buffer that fills. */
final class RpcChecks {

    private RpcChecks() {}

    static void find(Analysis analysis, List<Draft> found) {
        for (ClassStats stats : analysis.classes()) {
            for (RpcStats rpc : stats.rpcs()) {

                rpc.firstNoticeable(Miss.NO_OWNING_CONNECTION)
                        .ifPresent(first -> found.add(noOwner(analysis, stats, rpc, first)));
                if (analysis.overflows().isEmpty() && rpc.rpc().reliable()) {
                    rpc.firstNoticeable(Miss.RELIABLE_BUFFER_FULL)
                            .ifPresent(first -> found.add(fullQueue(analysis, stats, rpc, first)));
                }
            }
            reliableBuffer(analysis, stats).ifPresent(found::add);
        }
    }

    private static Draft noOwner(Analysis analysis, ClassStats stats, RpcStats rpc, MissedRpc first) {
        long lost = rpc.missed(Miss.NO_OWNING_CONNECTION);
        double seconds = first.call().seconds();
        // A class that players do own is also used by bots, and by pawns whose player has left.
        boolean usuallyOwned = rpc.delivered() > lost;
        return new Draft(
                        Problem.RPC_NO_OWNER,
                        usuallyOwned ? Severity.NOTE : Severity.WARNING,
                        stats.type(),
                        Phrases.function(stats.type(), rpc.rpc()) + " was called " + Units.times(lost)
                                + " with no owning connection")
                .harm((double) lost)
                .evidence("The first was on " + first.call().actor() + " at "
                        + Units.moment(seconds) + ". " + Units.count(rpc.delivered()) + " of its "
                        + Units.count(rpc.calls(), "call") + " reached a client.")
                .advice(
                        "A Client RPC goes to the player whose controller is in the actor's owner chain. Call SetOwner on"
                                + " the server first, or make the call on the player's own controller.")
                .whyAt(new Sighting(first.call().actor(), presentAt(analysis, seconds), seconds))
                .assuming(analysis.match().assumesClassSettings(), "the whole owner chain");
    }

    /** I31: a system that has no reliable buffer drops the call, and disconnects nobody. */
    private static Draft fullQueue(Analysis analysis, ClassStats stats, RpcStats rpc, MissedRpc first) {
        long lost = rpc.missed(Miss.RELIABLE_BUFFER_FULL);
        return new Draft(
                        Problem.RELIABLE_OVERFLOW,
                        Severity.ERROR,
                        stats.type(),
                        Phrases.function(stats.type(), rpc.rpc()) + " is reliable, and a full queue dropped it "
                                + Units.times(lost))
                .harm((double) lost)
                .evidence("The first was on " + first.call().actor() + " at "
                        + Units.moment(first.call().seconds()) + ". An actor queues "
                        + Units.count(analysis.system().calls().reliableSlots(), "call") + " for a client.")
                .advice("Spread the calls over several ticks, or replicate the data as a property.")
                .why(first.call().actor(), first.client())
                .assuming(analysis.match().assumesClassSettings(), "which functions are reliable");
    }

    /** {@code why} lists calls only for one connection. Any will do, and the longest is the surest to span the call. */
    private static @Nullable Client presentAt(Analysis analysis, double seconds) {
        return analysis.connections().stream()
                .filter(connection -> connection.limitBytes().covers(PerSecond.secondOf(seconds)))
                .max(Comparator.comparingDouble(ConnectionStats::seconds))
                .map(ConnectionStats::client)
                .orElse(null);
    }

    private static Optional<Draft> reliableBuffer(Analysis analysis, ClassStats stats) {
        List<Analysis.Overflow> overflows = analysis.overflows().stream()
                .filter(overflow -> overflow.where().actor().type() == stats.type())
                .toList();
        int slots = analysis.system().calls().reliableSlots();
        int pieceBytes = analysis.system().costs().pieceBytes();
        Peak peak = stats.reliableBufferUse();
        Sighting where = overflows.isEmpty() ? peak.where() : overflows.get(0).where();
        if (where == null || (overflows.isEmpty() && 2 * peak.value() < slots)) {
            return Optional.empty();
        }
        String title = overflows.isEmpty()
                ? stats.name() + " filled " + Units.percent(peak.value() / slots) + " of its reliable buffer"
                : stats.name() + " overflowed its reliable buffer and disconnected "
                        + Units.count(overflows.size(), "client");
        Draft draft = new Draft(
                        Problem.RELIABLE_OVERFLOW,
                        overflows.isEmpty() ? Severity.WARNING : Severity.ERROR,
                        stats.type(),
                        title)
                .harm(peak.value())
                .evidence("A channel held up to " + Units.count((long) peak.value())
                        + " unacknowledged reliable bunches, of " + slots + " allowed.");
        overflows.stream().limit(3).forEach(overflow -> draft.evidence(describe(overflow)));
        stats.rpcs().stream()
                .filter(rpc -> overflows.isEmpty() && rpc.rpc().reliable() && rpc.delivered() > 0)
                .max(Comparator.comparingLong(rpc -> rpc.delivered() + rpc.bits() / 8 / pieceBytes))
                .ifPresent(rpc -> draft.evidence(
                        "Its heaviest reliable function is " + rpc.rpc().name() + ", sent "
                                + Units.times(rpc.delivered()) + " for " + Units.bits((double) rpc.bits()) + "."));
        return Optional.of(draft.advice(
                        "A slot is freed only by an ack, a round trip later, and a large call takes one for" + " each "
                                + pieceBytes
                                + " bytes. Spread the calls over several ticks, or replicate the data as a property.")
                .why(where.actor(), where.client())
                .assuming(analysis.match().assumesClassSettings(), "the round trip and which functions are reliable"));
    }

    private static String describe(Analysis.Overflow overflow) {
        Sighting where = overflow.where();
        ActorType.Rpc rpc = overflow.rpc();
        return where.client() + " was disconnected at " + Units.moment(where.seconds()) + " by "
                + (rpc == null ? "a property update" : rpc.name()) + " on " + where.actor() + ".";
    }
}
