package dev.repscope.replication.channel;

import dev.repscope.replication.index.PriorityList;
import dev.repscope.replication.state.ActorTable;

/**
 * Reads what a turn is about to use. Java has no prefetch instruction, but in a short loop with no branch the cache
 * misses overlap and cost about a tenth of what they would one by one.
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

    /** What tells whether a channel is quiet. */
    public void fetchListed(PriorityList list) {
        long sum = 0;
        for (int entry = 0; entry < list.size(); entry++) {
            sum += rows.fetchTurnPart(list.rowOf(entry)) + actors.fetchState(list.slotOf(entry));
        }
        checksum = sum;
    }

    /** What priorities and relevancy tests read. */
    public void fetchRanked(PriorityList list) {
        long sum = 0;
        for (int number = 0; number < list.rankedCount(); number++) {
            sum += actors.fetchPlace(list.slotOf(list.entryAt(number)));
        }
        checksum = sum;
    }

    /** What evaluations read, and what ending a wait does if the connection was {@code saturated}. */
    public void fetchLikely(PriorityList list, boolean saturated) {
        long sum = 0;
        for (int number = 0; number < list.likelyCount(); number++) {
            int entry = list.likelyEntry(number);
            if (!list.isDestroyed(entry)) {
                sum += rows.fetchSendPart(list.rowOf(entry)) + actors.fetchFirstProperty(list.slotOf(entry));
                sum += saturated ? rows.fetchWaitPart(list.rowOf(entry)) : 0;
            }
        }
        checksum = sum;
    }

    /** All that evaluating these pairs reads. A pair may have {@link ChannelTable#NO_ROW}. */
    public void fetch(int[] slots, int[] pairRows, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            if (pairRows[i] != ChannelTable.NO_ROW) {
                sum += rows.fetchTurnPart(pairRows[i]) + rows.fetchSendPart(pairRows[i]);
                sum += actors.fetchState(slots[i]) + actors.fetchFirstProperty(slots[i]);
            }
        }
        checksum = sum;
    }
}
