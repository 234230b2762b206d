package dev.repscope.replayfile;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;

/** What a translation had to make up or leave out. */
final class ImportTally {
    long recordedMoveBits;
    long interpolatedMoveBits;
    long undecodedMoves;
    long droppedReferences;
    long droppedClientCalls;

    /** The actors that opened with no location and have not moved since. */
    final LongSet actorsWithNoPosition = new LongOpenHashSet();
}
