package dev.repscope.replication.channel;

import dev.repscope.traffic.Call;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** What a channel has yet to send or to hear back about. Most channels have none of it, most of the time. */
final class Backlog {
    final List<Call> multicasts = new ArrayList<>();

    /** The ordinals of properties that went out unreliably before the opening was acknowledged (W13). */
    final BitSet toResend = new BitSet();

    /** The ack ticks of the reliable bunches after the opening one. */
    private final LongArrayList reliableAckTicks = new LongArrayList();

    void addReliable(long ackTick) {
        reliableAckTicks.add(ackTick);
    }

    int unacknowledgedReliables(long tick) {
        if (!reliableAckTicks.isEmpty()) {
            reliableAckTicks.removeIf((long ackTick) -> ackTick <= tick);
        }
        return reliableAckTicks.size();
    }

    boolean isEmpty(long tick) {
        return multicasts.isEmpty() && toResend.isEmpty() && unacknowledgedReliables(tick) == 0;
    }
}
