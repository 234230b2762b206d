package dev.repscope.replication.channel;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.traffic.Call;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** What a channel has yet to send or to hear back about. Most channels have none of it, most of the time. */
final class Backlog {
    final List<Call> multicasts = new ArrayList<>();

    /** The ordinals of properties that went out unreliably before the opening was acknowledged (W13). */
    final BitSet toResend = new BitSet(0);

    /** The receipts of the reliable bunches after the opening one, each of which takes a slot (B11). */
    private final LongArrayList reliableReceipts = new LongArrayList(0);

    void addReliable(long receipt) {
        reliableReceipts.add(receipt);
    }

    /** A packet's bunches are resent in order, so this one is the first that still has the old receipt. */
    void replaceReliable(long nakedReceipt, long receipt) {
        reliableReceipts.set(reliableReceipts.indexOf(nakedReceipt), receipt);
    }

    /** K7: slots are freed in order. */
    void freeAcknowledged(NetConnection connection) {
        int acknowledged = 0;
        while (acknowledged < reliables() && connection.isAnswered(reliableReceipts.getLong(acknowledged))) {
            acknowledged++;
        }
        if (acknowledged > 0) {
            reliableReceipts.removeElements(0, acknowledged);
        }
    }

    int reliables() {
        return reliableReceipts.size();
    }

    /** Whether there is nothing in it but, perhaps, reliable bunches. */
    boolean hasNothingToSend() {
        return multicasts.isEmpty() && toResend.isEmpty();
    }
}
