package dev.repscope.replication.channel;

import dev.repscope.replication.link.NetConnection;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.BitSet;

/** Hands out a connection's lowest free channel index, and takes one back when all on it is acknowledged (W6, K9). */
final class ChannelIndices {
    static final int NONE = -1;

    static final int FIRST = 3;
    private static final int LIMIT = 32_767;

    private final NetConnection connection;
    private final BitSet inUse = new BitSet();
    private final IntArrayList closing = new IntArrayList();
    private long[] lastReceipts = {};
    private long sweptTick = -1;

    ChannelIndices(NetConnection connection) {
        this.connection = connection;
    }

    /** {@link #NONE} if all are in use. */
    int take(long tick) {
        if (tick != sweptTick) {
            sweptTick = tick;
            closing.removeIf(this::freeIfAcknowledged);
        }
        int index = inUse.nextClearBit(FIRST);
        if (index >= LIMIT) {
            return NONE;
        }
        inUse.set(index);
        return index;
    }

    /** Its close has just been written. */
    void giveBack(int index) {
        closing.add(index);
        postpone(index, connection.receipt());
    }

    /** The index is not free before this {@code receipt} is answered. */
    void postpone(int index, long receipt) {
        lastReceipts = LongArrays.grow(lastReceipts, index + 1);
        lastReceipts[index] = receipt;
    }

    private boolean freeIfAcknowledged(int index) {
        boolean acknowledged = connection.isAnswered(lastReceipts[index]);
        inUse.set(index, !acknowledged);
        return acknowledged;
    }
}
