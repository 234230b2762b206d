package dev.repscope.analysis;

import dev.repscope.text.Units;
import dev.repscope.traffic.Time;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Saturated ticks of one connection that are less than a second apart.
 *
 * @param endSeconds the time of its last saturated tick
 * @param frames the server's, from its first saturated tick to its last
 * @param bytes sent during it, and just before it if they left the debt that began it
 * @param packetLimit the packets a tick that the system allows, if that and not the rate ended most of its ticks; or 0
 * @param peakDeferred the most actors deferred in one tick
 * @param displacedShare roughly, the share of the evaluations that were due and that waiting displaced
 * @param cutOffPriority of the last actor reached, on average; -1 if the debt let none be reached
 * @param classes the few that spent the most, their RPCs included
 * @param rpcs the few functions that spent the most
 * @param starved the few classes that waited longest
 * @param join null unless it began in the connection's first second
 */
public record Episode(
        Client client,
        double startSeconds,
        double endSeconds,
        int ticks,
        Frames frames,
        long bytes,
        long busiestSecondBytes,
        long peakDebtBytes,
        int limitBytesPerSecond,
        int packetLimit,
        int peakDeferred,
        double displacedShare,
        long cutOffPriority,
        List<Spender> classes,
        List<Spender> rpcs,
        List<Starved> starved,
        @Nullable Join join) {

    /** Saturation that is over sooner is the budget doing its job: it spreads a burst over a few ticks. */
    static final double LONG_SECONDS = 1;

    private static final double LARGE_DEBT_SECONDS = 0.5;
    private static final double MOST = 0.5;
    private static final double MUCH = 0.25;

    /** A class, or one of its functions, and the bits that it took. */
    public record Spender(ActorType type, ActorType.@Nullable Rpc rpc, long bits) {
        public String name() {
            return rpc == null ? type.name() : type.name() + "." + rpc.name();
        }
    }

    /**
     * The waits of one class.
     *
     * @param longest the start of the longest
     * @param priority that actor's when it was last deferred
     * @param hadChannel false if it had no channel, and so gained no priority by waiting (P5)
     */
    public record Starved(
            ActorType type, long waits, double longestSeconds, Sighting longest, long priority, boolean hadChannel) {}

    /** From the start of its first saturated tick to the end of its last. */
    public double lengthSeconds() {
        return endSeconds - startSeconds + frames.meanSeconds();
    }

    /** Its saturated ticks alone. */
    public double saturatedSeconds() {
        return ticks * frames.meanSeconds();
    }

    /** Such as "10,000 B/s" or "3 packets a tick". */
    public String limit() {
        return packetLimit > 0
                ? Units.count(packetLimit, "packet") + " a tick"
                : Units.bytesPerSecond(limitBytesPerSecond);
    }

    /** What the limit yielded, which is less than the limit while frames are slow. */
    public double budgetBytesPerSecond() {
        return limitBytesPerSecond * frames.budgetShare();
    }

    public boolean isLong() {
        return Time.reaches(saturatedSeconds(), LONG_SECONDS);
    }

    /** Whether one function ran up a debt that takes long to repay. */
    public boolean hasRpcDebt() {
        return peakDebtBytes >= LARGE_DEBT_SECONDS * budgetBytesPerSecond() && topRpcBytes() >= MOST * peakDebtBytes;
    }

    /** Whether that debt is all there is to it, and not one event in a longer overload. */
    boolean isRpcDebt() {
        return hasRpcDebt() && rpcs.stream().mapToLong(Spender::bits).sum() / 8.0 >= MOST * bytes;
    }

    /** Whether the initial bunches of a join took most of its bytes, or took much and it ended with the last of them. */
    boolean isJoin() {
        if (join == null) {
            return false;
        }
        boolean endedWithIt = join.missing() == 0 && endSeconds - join.last().seconds() < LONG_SECONDS;
        return join.bits() / 8.0 >= (endedWithIt ? MUCH : MOST) * bytes;
    }

    boolean contains(double seconds) {
        return Time.reaches(seconds, startSeconds) && Time.reaches(endSeconds, seconds);
    }

    private double topRpcBytes() {
        return rpcs.isEmpty() ? 0 : rpcs.get(0).bits() / 8.0;
    }
}
