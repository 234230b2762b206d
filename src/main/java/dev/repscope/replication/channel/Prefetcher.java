package dev.repscope.replication.channel;

import dev.repscope.replication.index.PriorityList;
import dev.repscope.replication.state.ActorTable;

/**
 * Reads what a turn is about to use. Java has no prefetch instruction, but in a loop of a few instructions the cache
 * misses overlap, where the turn would wait for them one by one. So each table is read in loops of its own.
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
        checksum = rows.fetch(ChannelRows.STATE, list.rows(), list.size())
                + actors.fetchChanges(list.slots(), list.size());
    }

    /** What the ranked entries' priorities and evaluations read. */
    public void fetchRanked(PriorityList list) {
        int count = list.rankedCount();
        int[] wanted = list.scratch();
        for (int number = 0; number < count; number++) {
            wanted[number] = list.rowOf(list.entryAt(number));
        }
        checksum = rows.fetch(ChannelRows.BUNCH_BITS, wanted, count);
        for (int number = 0; number < count; number++) {
            wanted[number] = list.slotOf(list.entryAt(number));
        }
        checksum += actors.fetchForSending(wanted, count);
    }

    /** In a saturated turn, what ending the waits of the first few entries and evaluating them reads. */
    public void fetchLikely(PriorityList list) {
        int count = list.likelyCount();
        int[] wanted = list.scratch();
        for (int number = 0; number < count; number++) {
            int entry = list.likelyEntry(number);
            wanted[number] = list.isDestroyed(entry) ? ChannelRows.NONE : list.rowOf(entry);
        }
        checksum = rows.fetch(ChannelRows.BUNCH_BITS, wanted, count)
                + rows.fetch(PairView.LAST_DEFERRED_TICK, wanted, count);
    }

    /** What evaluating these pairs reads of their rows, of which some may be {@link ChannelTable#NO_ROW}. */
    public void fetch(int[] pairRows, int count) {
        checksum = rows.fetch(ChannelRows.STATE, pairRows, count) + rows.fetch(ChannelRows.BUNCH_BITS, pairRows, count);
    }
}
