package dev.repscope.replayfile.format;

import java.util.Arrays;

/** A bounded little-endian stream of bits, lowest first. Reading past its end is an error, never zeros. */
public final class BitReader {
    private static final int LONGEST_STRING = 1 << 16;
    private static final int NET_GUID_BITS = 48;

    private final byte[] bytes;
    private final int end;
    private int position;

    public BitReader(byte[] bytes) {
        this(bytes, 0, bytes.length * Byte.SIZE);
    }

    BitReader(byte[] bytes, int position, int end) {
        this.bytes = bytes;
        this.position = position;
        this.end = end;
    }

    public int bitsLeft() {
        return end - position;
    }

    public boolean atEnd() {
        return position == end;
    }

    /** A second reader of what is left. */
    public BitReader fork() {
        return new BitReader(bytes, position, end);
    }

    /** As {@link #fork}, with bytes of its own, so that keeping it does not keep a whole chunk. */
    public BitReader detach() {
        byte[] own = Arrays.copyOfRange(bytes, position >>> 3, (end + 7) >>> 3);
        return new BitReader(own, position & 7, (position & 7) + bitsLeft());
    }

    /** Takes the next bits as a stream of their own. */
    BitReader slice(long bits) {
        int start = position;
        skip(bits);
        return new BitReader(bytes, start, position);
    }

    BitReader sliceBytes(long count) {
        if (count < 0 || count > bitsLeft() / Byte.SIZE) {
            throw new MalformedReplayException(
                    "a length of " + count + " bytes, where " + bitsLeft() / Byte.SIZE + " are left");
        }
        return slice(count * Byte.SIZE);
    }

    void skip(long bits) {
        require(bits);
        position += (int) bits;
    }

    void skipBytes(long count) {
        sliceBytes(count);
    }

    public boolean readBit() {
        require(1);
        int at = position++;
        return (bytes[at >>> 3] >> (at & 7) & 1) != 0;
    }

    /** An unsigned value of up to 64 bits. */
    public long readBits(int count) {
        require(count);
        long value = 0;
        for (int done = 0; done < count; ) {
            int offset = position & 7;
            int taken = Math.min(Byte.SIZE - offset, count - done);
            value |= (long) ((bytes[position >>> 3] & 0xFF) >>> offset & ((1 << taken) - 1)) << done;
            position += taken;
            done += taken;
        }
        return value;
    }

    int readByte() {
        return (int) readBits(Byte.SIZE);
    }

    public int readInt() {
        return (int) readBits(Integer.SIZE);
    }

    long readUnsignedInt() {
        return readBits(Integer.SIZE);
    }

    long readLong() {
        return readBits(Long.SIZE);
    }

    float readFloat() {
        return Float.intBitsToFloat(readInt());
    }

    double readDouble() {
        return Double.longBitsToDouble(readLong());
    }

    /** SerializeIntPacked, for a count, an index or a length. */
    int readPacked() {
        return (int) readPacked(Integer.SIZE - 1);
    }

    public long readNetGuid() {
        return readPacked(NET_GUID_BITS);
    }

    private long readPacked(int widthBits) {
        long value = 0;
        for (int shift = 0; shift < widthBits; shift += 7) {
            int next = readByte();
            value |= (long) (next >>> 1) << shift;
            if ((next & 1) == 0 && value >>> widthBits == 0) {
                return value;
            }
        }
        throw new MalformedReplayException("a packed number wider than " + widthBits + " bits");
    }

    /** SerializeInt: a value below {@code limit}, with no bit that could only take it past the limit. */
    int readRanged(int limit) {
        int value = 0;
        for (long weight = 1; value + weight < limit; weight *= 2) {
            if (readBit()) {
                value += (int) weight;
            }
        }
        return value;
    }

    /** FString: Latin-1 or, with a negative length, UTF-16. */
    public String readString() {
        int length = readInt();
        if (length < -LONGEST_STRING || length > LONGEST_STRING) {
            throw new MalformedReplayException(
                    "a string of " + Math.abs((long) length) + " characters, past the limit of " + LONGEST_STRING);
        }
        int unitBits = length < 0 ? Character.SIZE : Byte.SIZE;
        require((long) Math.abs(length) * unitBits);
        char[] text = new char[Math.abs(length)];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) readBits(unitBits);
        }
        return new String(text, 0, Math.max(0, text.length - 1));
    }

    /** The content of a packet: all that lies below the highest set bit of its last byte. */
    BitReader withoutEndMarker() {
        int last = bytes[(end >>> 3) - 1] & 0xFF;
        if (last == 0) {
            throw new MalformedReplayException("a packet with no end marker");
        }
        int markerBit = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(last);
        return new BitReader(bytes, position, end - Byte.SIZE + markerBit);
    }

    private void require(long bits) {
        if (bits < 0 || bits > bitsLeft()) {
            throw new MalformedReplayException("the data ends too soon");
        }
    }
}
