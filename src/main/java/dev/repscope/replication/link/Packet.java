package dev.repscope.replication.link;

import java.util.ArrayList;
import java.util.List;

/** A packet on an impaired link, from its first bunch until the client's answer is read. */
public final class Packet {
    private final long receipt;
    private final long arrivalsBefore;
    private final boolean arrives;
    private boolean refused;
    private List<Runnable> onNak = List.of();

    long arrivalTick;

    Packet(long receipt, long arrivalsBefore, boolean arrives) {
        this.receipt = receipt;
        this.arrivalsBefore = arrivalsBefore;
        this.arrives = arrives;
    }

    /** Rises with each packet. See {@link NetConnection#isAnswered}. */
    public long receipt() {
        return receipt;
    }

    /** Whether the client handles it. Those that arrive do so in the order sent (K17, K21). */
    public boolean arrives() {
        return arrives;
    }

    /** Whether its answer is a NAK, as far as its bunches so far decide. */
    public boolean isNaked() {
        return !arrives || refused;
    }

    /** K2: a run of lost packets is answered all at once, with the first that arrives after it. */
    public boolean isAnsweredWith(Packet other) {
        return arrivalsBefore == other.arrivalsBefore;
    }

    /** The client will handle it and still answer NAK (K8). False if that was the answer already. */
    public boolean refuse() {
        boolean changes = !isNaked();
        refused = true;
        return changes;
    }

    /**
     * Runs in phase (a) of the tick in which the server reads a NAK of this packet, and never after an ack. Actions run in
     * the order of writing, between turns, while the packet does not yet count as answered. They may write packets.
     */
    public void onNak(Runnable action) {
        if (onNak.isEmpty()) {
            onNak = new ArrayList<>();
        }
        onNak.add(action);
    }

    void answer() {
        if (isNaked()) {
            onNak.forEach(Runnable::run);
        }
        onNak = List.of();
    }
}
