package dev.repscope.replication.graph;

import dev.repscope.replication.state.ActorTable;
import java.util.stream.Stream;

/** UReplicationGraphNode_GridCell: the actors whose cull distances reach into one cell. */
final class GridCell {
    // The numbers of its lists.
    /** Awake static actors, and dynamic ones of streaming levels (Y14). */
    static final int EVERY_FRAME = 0;
    /** Static actors in a dormant state (Y33). */
    static final int SLEEPERS = 1;
    /** The first of the frequency buckets (Y13). */
    static final int BUCKETS = 2;

    private final int x;
    private final int y;
    private final SlotList[] lists;
    private int sleepersVersion;

    GridCell(int x, int y, int buckets, ActorTable actors) {
        this.x = x;
        this.y = y;
        this.lists = Stream.generate(() -> new SlotList(actors))
                .limit(BUCKETS + buckets)
                .toArray(SlotList[]::new);
    }

    static long key(int x, int y) {
        return (long) x << Integer.SIZE | y;
    }

    long key() {
        return key(x, y);
    }

    int x() {
        return x;
    }

    int y() {
        return y;
    }

    SlotList list(int number) {
        return lists[number];
    }

    /** The number of the list that is offered in this frame (Y13). */
    int bucketOf(int frame) {
        return BUCKETS + frame % (lists.length - BUCKETS);
    }

    void set(int list, int slot, boolean member) {
        lists[list].set(slot, member);
        if (list == SLEEPERS) {
            invalidateDormantList();
        }
    }

    /** Changes whenever a sleeper comes, goes or is flushed. */
    int sleepersVersion() {
        return sleepersVersion;
    }

    void invalidateDormantList() {
        sleepersVersion++;
    }

    void settle() {
        for (SlotList list : lists) {
            list.settle();
        }
    }
}
