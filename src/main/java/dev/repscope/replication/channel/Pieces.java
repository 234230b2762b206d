package dev.repscope.replication.channel;

import dev.repscope.replication.link.Packet;
import java.util.Arrays;

/** Where the latest bunch went on an impaired link: a packet and a size for each piece. A whole bunch is one piece. */
final class Pieces {
    private Packet[] packets = new Packet[1];
    private int[] bits = new int[1];
    private int count;
    private boolean joined;

    /** @param joinsLast whether the bunch joins the one before (W8), and so is no piece of its own on the wire */
    void begin(boolean joinsLast) {
        joined = joinsLast;
        count = 0;
    }

    void add(Packet packet, int pieceBits) {
        if (count == packets.length) {
            packets = Arrays.copyOf(packets, 2 * count);
            bits = Arrays.copyOf(bits, 2 * count);
        }
        // It seldom differs, and storing a reference dirties memory that other threads use.
        if (packets[count] != packet) {
            packets[count] = packet;
        }
        bits[count++] = pieceBits;
    }

    boolean isJoined() {
        return joined;
    }

    int count() {
        return count;
    }

    Packet packet(int piece) {
        return packets[piece];
    }

    int bits(int piece) {
        return bits[piece];
    }
}
