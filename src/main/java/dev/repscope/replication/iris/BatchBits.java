package dev.repscope.replication.iris;

import dev.repscope.replication.channel.BunchBits;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.SystemProfile;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import org.jspecify.annotations.Nullable;

/** What the parts of Iris's stream cost on the wire, in bits (I36). */
final class BatchBits {
    private static final int BUNCH_HEADER = 27;
    private static final int BUNCH_PAYLOAD = BunchBits.PIECE_PAYLOAD;
    private static final int STREAM_HEADER = 40;
    private static final int HANDLE = 19;
    private static final int OBJECT_FLAGS = 6;

    /** The bunch's header, the choice of stream, and the counts of batches and destroys. */
    static final int PACKET_HEADER = BUNCH_HEADER + STREAM_HEADER;

    /** What I25 divides the credit by. */
    static final int PACKET_BUDGET = BUNCH_PAYLOAD;

    static final int PACKET_ROOM = BUNCH_PAYLOAD - STREAM_HEADER;
    static final int BATCH_HEADER = 20 + HANDLE;
    static final int DESTROY = HANDLE + 3;
    static final int CREATION_FLAG = 1;
    static final int BASELINE = 3;

    private static final int UNRELIABLE_RPC = 50;
    private static final int RELIABLE_RPC = 70;
    private static final int GROUP_PROPERTIES = 32;
    private static final int MOST_LISTED_CHANGES = 3;

    /** A number that sorts a batch's contents by object, and then by handle. A call has the handle 0. */
    private static final int OBJECT_SHIFT = 32;

    private BatchBits() {}

    static SystemProfile.WireCosts costs() {
        int framing = OBJECT_FLAGS + maskHeader(1) + listedGroup(1);
        return new SystemProfile.WireCosts(BATCH_HEADER, framing, PACKET_ROOM / Byte.SIZE);
    }

    static int rpc(Call call) {
        return (call.rpc().reliable() ? RELIABLE_RPC : UNRELIABLE_RPC) + call.bits();
    }

    /** Names one property, or with {@code handle} 0 one call, for {@link #framing}. */
    static long member(ActorType.@Nullable Component component, int handle) {
        return (component == null ? 0L : component.object()) << OBJECT_SHIFT | handle;
    }

    /**
     * What a batch pays for its objects and their change masks.
     *
     * @param members its properties and calls, which this sorts
     * @param baselineBits what each object with changes adds to an update
     */
    static long framing(ActorType type, LongArrayList members, boolean creation, int baselineBits) {
        if (members.size() > 1) {
            members.unstableSort(null);
        }
        long bits = OBJECT_FLAGS + (creation ? fullMask(type.propertyCount(0)) : 0L);
        for (int from = 0, to = 0; from < members.size(); from = to) {
            int object = objectOf(members.getLong(from));
            do {
                to++;
            } while (to < members.size() && objectOf(members.getLong(to)) == object);
            if (object > 0) {
                bits += OBJECT_FLAGS + HANDLE + (creation ? fullMask(type.propertyCount(object)) : 0);
            }
            if (!creation && (int) members.getLong(to - 1) > 0) {
                bits += baselineBits + maskHeader(type.propertyCount(object)) + groups(members, from, to);
            }
        }
        return bits;
    }

    /** A group with few changes lists them, and any other gives the bytes of its mask that are not 0. */
    private static int groups(LongArrayList members, int from, int to) {
        int bits = 0;
        int group = 0;
        int mask = 0;
        for (int place = from; place < to; place++) {
            int index = (int) members.getLong(place) - 1;
            if (index / GROUP_PROPERTIES != group) {
                bits += group(mask);
                group = index / GROUP_PROPERTIES;
                mask = 0;
            }
            mask |= index < 0 ? 0 : 1 << (index % GROUP_PROPERTIES);
        }
        return bits + group(mask);
    }

    private static int group(int mask) {
        if (Integer.bitCount(mask) <= MOST_LISTED_CHANGES) {
            return mask == 0 ? 0 : listedGroup(Integer.bitCount(mask));
        }
        int bits = 6;
        for (int left = mask; left != 0; left >>>= Byte.SIZE) {
            bits += (left & 0xFF) != 0 ? Byte.SIZE : 0;
        }
        return bits;
    }

    private static int listedGroup(int changes) {
        return 2 + 5 * changes;
    }

    private static int maskHeader(int properties) {
        return 1 + (properties + GROUP_PROPERTIES - 1) / GROUP_PROPERTIES;
    }

    private static int fullMask(int properties) {
        return 2 + properties;
    }

    private static int objectOf(long member) {
        return (int) (member >>> OBJECT_SHIFT);
    }
}
