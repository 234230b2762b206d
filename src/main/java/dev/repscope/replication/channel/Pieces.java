package dev.repscope.replication.channel;

import dev.repscope.replication.link.Packet;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;

/** Where the latest bunch went on an impaired link: a packet and a size for each piece. A whole bunch is one piece. */
final class Pieces {
    private final List<Packet> packets = new ArrayList<>();
    private final IntArrayList bits = new IntArrayList();
    private boolean joined;

    /** @param joinsLast whether the bunch joins the one before (W8), and so is no piece of its own on the wire */
    void begin(boolean joinsLast) {
        joined = joinsLast;
        packets.clear();
        bits.clear();
    }

    void add(Packet packet, int pieceBits) {
        packets.add(packet);
        bits.add(pieceBits);
    }

    boolean isJoined() {
        return joined;
    }

    int count() {
        return packets.size();
    }

    Packet packet(int piece) {
        return packets.get(piece);
    }

    int bits(int piece) {
        return bits.getInt(piece);
    }
}
