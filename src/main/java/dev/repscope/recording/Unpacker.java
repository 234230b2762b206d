package dev.repscope.recording;

import dev.repscope.event.EngineNamed;
import dev.repscope.event.Limits;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Reads what {@link Packer} wrote, one tick at a time, and never past its end. */
final class Unpacker {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private static final int MAX_COUNT = NumberUtils.max(
            Limits.MAX_MEMBERS_PER_CLASS, Limits.MAX_TEXT_LENGTH, Limits.MAX_REFS, Limits.MAX_OBSERVATIONS);

    private final List<String> names = new ArrayList<>();
    private final LongArrayList ids = new LongArrayList();

    /** Always a long longer than its content, so that any value can be read with one load. */
    private byte[] bytes = new byte[1 << 16];

    private int position;
    private int size;
    private int format = Header.FORMAT;

    void setFormat(int format) {
        this.format = format;
    }

    /** Forgets the bytes, but not the names. */
    void clear() {
        position = 0;
        size = 0;
    }

    void append(byte[] piece, int offset, int length) {
        if (size + length > Limits.MAX_TICK_BYTES) {
            throw new MalformedException("a tick is past the limit of " + Limits.MAX_TICK_BYTES + " bytes");
        }
        if (size + length + Long.BYTES > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.min(2 * (size + length), Limits.MAX_TICK_BYTES) + Long.BYTES);
        }
        System.arraycopy(piece, offset, bytes, size, length);
        size += length;
    }

    boolean hasMore() {
        return position < size;
    }

    /** A signed value of 1 to 8 bytes. */
    long fixed(int width) {
        return fixedAt(take(width), width);
    }

    /** The same, of bytes that have been {@linkplain #take taken}. */
    long fixedAt(int start, int width) {
        int unusedBits = Long.SIZE - Byte.SIZE * width;
        return (long) LONGS.get(bytes, start) << unusedBits >> unusedBits;
    }

    int octet() {
        return bytes[take(1)] & 0xFF;
    }

    boolean flag() {
        return octet() != 0;
    }

    double real() {
        return Double.longBitsToDouble(fixed(Double.BYTES));
    }

    long unsigned() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = octet();
            value |= (long) (next & 0x7F) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        throw new MalformedException("a number is longer than 64 bits");
    }

    long signed() {
        long zigzag = unsigned();
        return (zigzag >>> 1) ^ -(zigzag & 1);
    }

    int signedInt() {
        return (int) signed();
    }

    String text() {
        char[] units = new char[count()];
        for (int i = 0; i < units.length; i++) {
            units[i] = (char) unsigned();
        }
        return new String(units);
    }

    /** The same instance every time, so that a sink's look-ups find it by identity. */
    String name() {
        long number = unsigned();
        if (number == 0) {
            String name = text().intern();
            names.add(name);
            return name;
        }
        if (number < 0 || number > names.size()) {
            throw new MalformedException("name " + number + " is used, and only " + names.size() + " are defined");
        }
        return names.get((int) number - 1);
    }

    <T extends EngineNamed> T constant(T[] constants) {
        String name = name();
        T constant = EngineNamed.find(constants, name);
        if (constant == null) {
            throw new MalformedException("\"" + name + "\" is no constant of this format");
        }
        return constant;
    }

    <T> @Nullable T optional(Function<Unpacker, T> unpack) {
        return flag() ? unpack.apply(this) : null;
    }

    <T> List<T> list(Function<Unpacker, T> unpack) {
        List<T> values = new ArrayList<>();
        for (int left = count(); left > 0; left--) {
            values.add(unpack.apply(this));
        }
        return List.copyOf(values);
    }

    /** A list of ids, valid until the next call. */
    LongList ids() {
        ids.clear();
        for (int left = count(); left > 0; left--) {
            ids.add(unsigned());
        }
        return ids;
    }

    /** Whether the recording has the fields that this format added. */
    boolean hasFormat(int least) {
        return format >= least;
    }

    /** The length of a text or a list. */
    int count() {
        long count = unsigned();
        if (count < 0 || count > MAX_COUNT) {
            throw new MalformedException("a length of " + count + " is past every limit");
        }
        return (int) count;
    }

    /** Passes over so many bytes, and returns where they start. */
    int take(int length) {
        int start = position;
        if (start + length > size) {
            throw new MalformedException("an event runs past the end of its tick");
        }
        position = start + length;
        return start;
    }
}
