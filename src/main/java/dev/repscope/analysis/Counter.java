package dev.repscope.analysis;

import dev.repscope.analysis.series.Metered;
import java.util.List;

/** The things counted for a match, a connection or a class. A class has no packets and is never saturated. */
public enum Counter implements Metered {
    BYTES("bytes"),
    PACKETS("packets"),
    PACKETS_LOST("packetsLost"),
    EVALUATIONS("evaluations"),
    EMPTY_EVALUATIONS("emptyEvaluations"),
    SATURATED_TICKS("saturatedTicks"),
    /** Ticks in which the connection was ready, and so could have been saturated. */
    READY_TICKS("readyTicks"),
    OPENS("opens"),
    REOPENS("reopens"),
    /** Reopens after a {@linkplain Absences#quickSeconds short} absence: churn, rather than a player moving on. */
    QUICK_REOPENS("quickReopens"),
    WAKES("wakes"),
    NEAR_MISSES("nearMisses"),
    RPCS_DELIVERED("rpcsDelivered"),
    /** The rows of the missed-RPC table: all misses but the range misses that no player could notice. */
    NOTICEABLE_MISSES("noticeableRpcsMissed"),
    /** Reliable calls that ran late because a packet was lost. */
    RPCS_HELD_UP("rpcsHeldUp"),
    /** Last values before a tear-off that were lost, so that the client keeps a wrong one. */
    VALUES_NEVER_REPAIRED("valuesNeverRepaired"),

    HEADER_BITS("headerBits"),
    SPAWN_BITS("spawnBits"),
    EXPORT_BITS("exportBits"),
    FRAMING_BITS("framingBits"),
    PROPERTY_BITS("propertyBits"),
    RPC_BITS("rpcBits"),
    /** Reliable bunches written again after a NAK, whole. */
    RESENT_BUNCH_BITS("resentBunchBits"),

    // These are parts of the bunch bits, and may overlap.
    /** The initial bunches of reopens. */
    RESPAWN_BITS("respawnBits"),
    /** The initial bunches of wakes. */
    WAKE_BITS("wakeBits"),
    /** All that went again after a NAK: reliable bunches, and values that had not changed since. */
    RESENT_BITS("resentBits"),
    INTERPOLATED_BITS("interpolatedBits"),
    POSITION_UNKNOWN_BITS("positionUnknownBits");

    /** These add up to the bunch bits. */
    static final List<Counter> PARTS_OF_A_BUNCH =
            List.of(HEADER_BITS, SPAWN_BITS, EXPORT_BITS, FRAMING_BITS, PROPERTY_BITS, RPC_BITS, RESENT_BUNCH_BITS);

    private final String id;

    Counter(String id) {
        this.id = id;
    }

    /** As the summary spells it. */
    @Override
    public String id() {
        return id;
    }

    /** Whether it belongs to the moment of a call, which may be long before it is counted. */
    boolean isCountedAtTheCall() {
        return this == RPCS_DELIVERED || this == NOTICEABLE_MISSES;
    }
}
