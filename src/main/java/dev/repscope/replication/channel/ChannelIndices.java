package dev.repscope.replication.channel;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Hands out a connection's lowest free channel index, and takes one back when its close is acknowledged (W6). */
final class ChannelIndices {
    static final int NONE = -1;

    static final int FIRST = 3;
    private static final int LIMIT = 32_767;

    private record Closing(int index, long ackTick) {}

    private final BitSet inUse = new BitSet();
    private final List<Closing> closing = new ArrayList<>();
    private long sweptTick = -1;

    /** {@link #NONE} if all are in use. */
    int take(long tick) {
        if (tick != sweptTick) {
            freeAcknowledged(tick);
        }
        int index = inUse.nextClearBit(FIRST);
        if (index >= LIMIT) {
            return NONE;
        }
        inUse.set(index);
        return index;
    }

    void giveBack(int index, long ackTick) {
        closing.add(new Closing(index, ackTick));
    }

    private void freeAcknowledged(long tick) {
        sweptTick = tick;
        for (Closing close : closing) {
            if (close.ackTick() <= tick) {
                inUse.clear(close.index());
            }
        }
        closing.removeIf(close -> close.ackTick() <= tick);
    }
}
