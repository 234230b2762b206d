package dev.repscope.players;

import dev.repscope.event.Limits;
import it.unimi.dsi.fastutil.longs.LongCollection;
import java.util.stream.LongStream;

/** Ids for the copies of some originals, which are numbered from 0. Each layer has a block of them. */
record CopyIds(long first, int originals) {
    /** In the widest gap, which is after the highest id unless a capture's ids are hashes or addresses. */
    static CopyIds beside(LongCollection recordedIds, int originals) {
        long first = 0;
        long widest = 0;
        long previous = -1;
        for (long id : LongStream.concat(recordedIds.longStream().sorted(), LongStream.of(Limits.MAX_ID + 1))
                .toArray()) {
            if (id - previous > widest) {
                widest = id - previous;
                first = previous + 1;
            }
            previous = id;
        }
        return new CopyIds(first, originals);
    }

    /** For a layer from 1. */
    long of(int layer, int number) {
        return first + (layer - 1L) * originals + number;
    }
}
