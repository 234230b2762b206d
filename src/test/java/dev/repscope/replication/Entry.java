package dev.repscope.replication;

/**
 * One thing that a pipeline did, in a form that both pipelines can give.
 *
 * @param connection -1 for what belongs to no connection
 * @param actor -1 for what belongs to no actor
 */
public record Entry(long tick, long connection, Kind kind, long actor, String name, String detail, long amount) {
    /** Each says what its entries hold in {@code name}, {@code detail} and {@code amount}. */
    public enum Kind {
        CONSIDERED,
        /** The amount is the priority. */
        RANKED,
        /** Named {@code forced} or {@code scheduled}. */
        OPENED,
        NEAR_MISS,
        /** Named {@code sent} or {@code empty}. */
        EVALUATED,
        /** The property's name, and the bits of its handle and value. */
        PROPERTY,
        /** The bunch's kind, its {@link #parts} and its total bits. */
        BUNCH,
        /** Named for the reason. */
        CLOSED,
        /** The amount is the number of actors that were not reached and will be retried. */
        SATURATED,
        OVERFLOWED,
        /** The RPC's name, and the ticks since its call. */
        DELIVERED,
        /** The RPC's name, the reason, and the ticks since its call. */
        MISSED,
        /** The amount is the counted bytes. */
        PACKET,
        /** The amount is QueuedBits at the end of the tick. */
        DEBT,

        // Only on an impaired link. What the client does is given under the tick in which its cause was written.
        /** A packet, and its counted bytes. */
        LOST,
        REFUSED,
        /** The kind of a reliable bunch, or {@code values}, and the bits. */
        RESENT,
        /** The name of a property of which the client gets a newer value. */
        ARRIVED,
        TIMED_OUT
    }

    /** Spells out what a bunch's bits pay for. */
    public static String parts(boolean reliable, long header, long spawn, long export, long property, long rpc) {
        return (reliable ? "reliable" : "unreliable") + " header=" + header + " spawn=" + spawn + " export=" + export
                + " property=" + property + " rpc=" + rpc;
    }
}
