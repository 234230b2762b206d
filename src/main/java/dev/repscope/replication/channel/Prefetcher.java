package dev.repscope.replication.channel;

import dev.repscope.replication.index.PriorityList;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.state.PropertyTable;

/**
 * Reads the rows that a turn is about to use. Java has no prefetch instruction, but in a loop this short the cache
 * misses overlap, where the turn would wait for them one by one.
 */
public final class Prefetcher {
    private final ChannelRows rows;
    private final ActorTable actors;

    @SuppressWarnings("UnusedVariable") // Storing it keeps the compiler from dropping the reads.
    private long checksum;

    Prefetcher(ChannelRows rows, ActorTable actors) {
        this.rows = rows;
        this.actors = actors;
    }

    public void fetchForRanking(PriorityList list) {
        long sum = 0;
        for (int entry = 0; entry < list.size(); entry++) {
            sum += rows.get(list.rowOf(entry), ChannelRows.LAST_UPDATE_SECONDS);
        }
        checksum = sum;
    }

    /** All that evaluations read of the first {@code count} rows, of which some may be {@link ChannelTable#NO_ROW}. */
    public void fetch(int[] wanted, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            if (wanted[i] != ChannelTable.NO_ROW) {
                sum += rows.get(wanted[i], ChannelRows.STATE) + rows.get(wanted[i], ChannelRows.BUNCH_BITS);
            }
        }
        checksum = sum;
    }

    /** What an evaluation reads besides, and what ending a wait does if the connection was {@code saturated}. */
    public void fetchForSending(PriorityList list, boolean saturated) {
        long sum = 0;
        for (int number = 0; number < list.likelyCount(); number++) {
            int entry = list.likelyEntry(number);
            if (!list.isDestroyed(entry) && actors.firstPropertyRow(list.slotOf(entry)) != PropertyTable.NONE) {
                sum += rows.get(list.rowOf(entry), ChannelRows.BUNCH_BITS);
                sum += saturated ? rows.get(list.rowOf(entry), ChannelRows.LAST_DEFERRED_TICK) : 0;
            }
        }
        checksum = sum;
    }
}
