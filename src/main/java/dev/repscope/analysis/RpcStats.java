package dev.repscope.analysis;

import dev.repscope.traffic.Miss;
import dev.repscope.world.ActorType;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** The ledger of one function of one class. Deliveries and misses are per (call, connection). */
@SuppressWarnings("EnumOrdinal") // The ordinals index arrays that never leave this class.
public final class RpcStats {
    private final ActorType.Rpc rpc;
    private final long[] missed = new long[Miss.values().length];
    private final Map<Miss, Noticed> noticed = new EnumMap<>(Miss.class);
    private final Peak longestHoldUpSeconds = new Peak();
    private long calls;
    private long heldUp;
    private long delivered;
    private long bits;
    private double totalDelaySeconds;
    private double maxDelaySeconds;

    private record Noticed(long count, MissedRpc first) {}

    RpcStats(ActorType.Rpc rpc) {
        this.rpc = rpc;
    }

    public ActorType.Rpc rpc() {
        return rpc;
    }

    public long calls() {
        return calls;
    }

    public long delivered() {
        return delivered;
    }

    /** Those that were delivered, and those that were lost on the way. */
    public long sends() {
        return delivered + missed(Miss.PACKET_LOST);
    }

    /** The fields of the calls that were sent, lost or not, without bunch and block headers. */
    public long bits() {
        return bits;
    }

    /** From the call to its bunch. NaN if nothing was delivered. */
    public double meanDelaySeconds() {
        return totalDelaySeconds / delivered;
    }

    public double maxDelaySeconds() {
        return maxDelaySeconds;
    }

    /** How many of the delivered calls ran late because a packet was lost. */
    public long heldUp() {
        return heldUp;
    }

    /** The sighting is the call. */
    public Peak longestHoldUpSeconds() {
        return longestHoldUpSeconds;
    }

    public long missed(Miss reason) {
        return missed[reason.ordinal()];
    }

    /** Those misses that are in the missed-RPC table. */
    public long noticeable(Miss reason) {
        Noticed misses = noticed.get(reason);
        return misses == null ? 0 : misses.count();
    }

    public Optional<MissedRpc> firstNoticeable(Miss reason) {
        return Optional.ofNullable(noticed.get(reason)).map(Noticed::first);
    }

    void addCall() {
        calls++;
    }

    void add(CallOutcomes outcomes) {
        delivered += outcomes.delivered;
        bits += outcomes.bits;
        totalDelaySeconds += outcomes.delaySeconds;
        maxDelaySeconds = Math.max(maxDelaySeconds, outcomes.longestDelaySeconds);
        outcomes.forEachMiss(this::addMisses);
    }

    void addHoldUp(double seconds, Sighting call) {
        heldUp++;
        longestHoldUpSeconds.offer(seconds, call);
    }

    void addMisses(Miss reason, long times) {
        missed[reason.ordinal()] += times;
    }

    void addNoticeable(MissedRpc miss) {
        noticed.merge(miss.reason(), new Noticed(1, miss), (old, next) -> new Noticed(old.count() + 1, old.first()));
    }

    /** Adds a connection's share, which has neither calls nor noticeable misses. */
    void addAll(RpcStats other) {
        delivered += other.delivered;
        bits += other.bits;
        heldUp += other.heldUp;
        longestHoldUpSeconds.addAll(other.longestHoldUpSeconds);
        totalDelaySeconds += other.totalDelaySeconds;
        maxDelaySeconds = Math.max(maxDelaySeconds, other.maxDelaySeconds);
        Arrays.setAll(missed, i -> missed[i] + other.missed[i]);
    }
}
