package dev.repscope.replication;

/**
 * Reads what a turn is about to use. Java has no prefetch instruction, but in a loop this short the cache misses overlap,
 * where the turn would wait for them one by one.
 */
final class Prefetcher {
    private final ChannelRows rows;
    private final Seats seats;

    @SuppressWarnings("UnusedVariable") // Storing it keeps the compiler from dropping the reads.
    private long checksum;

    Prefetcher(ChannelRows rows, Seats seats) {
        this.rows = rows;
        this.seats = seats;
    }

    /** The starts of the rows, which prioritising reads. */
    void fetchActorEntries(PriorityList list) {
        long sum = 0;
        for (int entry = 0; entry < list.size(); entry++) {
            sum += rows.get(list.rowOf(entry), ChannelRows.LAST_UPDATE_SECONDS);
        }
        checksum = sum;
    }

    /** What an evaluation reads besides, and what ending a wait does if the connection was {@code saturated}. */
    void fetchLikelyEntries(PriorityList list, boolean saturated) {
        long sum = 0;
        for (int number = 0; number < list.likelyCount(); number++) {
            int entry = list.likelyEntry(number);
            if (list.rowOf(entry) != ChannelRows.NONE
                    && seats.firstPropertyRow(list.seatOf(entry)) != PropertyTable.NONE) {
                sum += rows.get(list.rowOf(entry), ChannelRows.BUNCH_BITS);
                sum += saturated ? rows.get(list.rowOf(entry), ChannelRows.LAST_DEFERRED_TICK) : 0;
            }
        }
        checksum = sum;
    }
}
