package dev.repscope.replication.graph;

import dev.repscope.replication.channel.ChannelTable;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One connection's rows for the actors of a cell's list, by their place in it. A list seldom changes, and the directory
 * would cost two cache misses for each actor in each frame.
 */
final class ListedRows {
    private final ChannelTable channels;
    private @Nullable SlotList list;
    private int version;
    private int[] rows = {};

    ListedRows(ChannelTable channels) {
        this.channels = channels;
    }

    /** Must come before the first {@link #rowAt} of a turn. */
    void follow(SlotList offered) {
        if (list != offered || version != offered.version()) {
            list = offered;
            version = offered.version();
            rows = IntArrays.grow(rows, offered.size(), 0);
            Arrays.fill(rows, 0, offered.size(), ChannelTable.NO_ROW);
        }
    }

    /** {@link ChannelTable#NO_ROW} if the pair has none. */
    int rowAt(int place, int slot) {
        if (rows[place] == ChannelTable.NO_ROW) {
            rows[place] = channels.rowOf(slot);
        }
        return rows[place];
    }
}
