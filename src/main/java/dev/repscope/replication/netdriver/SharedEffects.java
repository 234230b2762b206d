package dev.repscope.replication.netdriver;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;

/**
 * What one thread's turns do to the other connections, which waits until all have had theirs (Z53). Both hold actor slots.
 *
 * @param senders those that sent a bunch, if adaptive frequency needs to know (C11)
 * @param notReady those whose channels were not ready (X6)
 */
record SharedEffects(IntList senders, IntList notReady) {
    SharedEffects() {
        this(new IntArrayList(), new IntArrayList());
    }
}
