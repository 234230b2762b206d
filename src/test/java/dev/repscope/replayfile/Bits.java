package dev.repscope.replayfile;

import java.util.Arrays;
import java.util.BitSet;

/** Writes the primitives of the replay format, lowest bit first. */
final class Bits {
    private final BitSet bits = new BitSet();
    private int size;

    int size() {
        return size;
    }

    Bits bit(boolean value) {
        bits.set(size++, value);
        return this;
    }

    Bits bits(long value, int count) {
        for (int i = 0; i < count; i++) {
            bit((value >>> i & 1) != 0);
        }
        return this;
    }

    Bits zeros(int count) {
        size += count;
        return this;
    }

    Bits int32(int value) {
        return bits(value, 32);
    }

    Bits float32(double value) {
        return int32(Float.floatToIntBits((float) value));
    }

    Bits packed(long value) {
        long rest = value >>> 7;
        bits((value & 0x7F) << 1 | (rest != 0 ? 1 : 0), 8);
        return rest != 0 ? packed(rest) : this;
    }

    Bits ranged(int value, int limit) {
        for (int weight = 1; (value & (weight - 1)) + weight < limit; weight *= 2) {
            bit((value & weight) != 0);
        }
        return this;
    }

    Bits string(String text) {
        boolean wide = text.chars().anyMatch(c -> c > 0xFF);
        int32(wide ? -text.length() - 1 : text.length() + 1);
        (text + '\0').chars().forEach(c -> bits(c, wide ? 16 : 8));
        return this;
    }

    Bits append(Bits other) {
        return append(other, 0, other.size);
    }

    Bits append(Bits other, int from, int to) {
        other.bits.get(from, to).stream().forEach(index -> bits.set(size + index));
        return zeros(to - from);
    }

    /** A packed bit count, then the bits. */
    Bits counted(Bits other) {
        return packed(other.size).append(other);
    }

    /** A 32-bit byte count, then the bits, padded to whole bytes. */
    Bits sized(Bits other) {
        return int32((other.size + 7) / 8).append(other).zeros(-other.size & 7);
    }

    byte[] toBytes() {
        return Arrays.copyOf(bits.toByteArray(), (size + 7) / 8);
    }
}
