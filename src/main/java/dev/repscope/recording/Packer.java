package dev.repscope.recording;

import dev.repscope.event.EngineNamed;
import it.unimi.dsi.fastutil.longs.LongList;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Packs values into a growing array, which {@link Unpacker} reads back. */
final class Packer {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final Map<String, Integer> nameNumbers = new HashMap<>();
    private byte[] bytes = new byte[1 << 16];
    private int size;

    byte[] array() {
        return bytes;
    }

    int size() {
        return size;
    }

    /** Forgets the bytes, but not the names. */
    void clear() {
        size = 0;
    }

    /** The low {@code width} bytes of a value. */
    void fixed(long value, int width) {
        if (size + Long.BYTES > bytes.length) {
            bytes = Arrays.copyOf(bytes, bytes.length * 2);
        }
        LONGS.set(bytes, size, value);
        size += width;
    }

    void octet(int value) {
        fixed(value, 1);
    }

    void flag(boolean value) {
        octet(value ? 1 : 0);
    }

    void real(double value) {
        fixed(Double.doubleToRawLongBits(value), Double.BYTES);
    }

    void unsigned(long value) {
        long rest = value;
        while ((rest & ~0x7FL) != 0) {
            octet((int) rest | 0x80);
            rest >>>= 7;
        }
        octet((int) rest);
    }

    void signed(long value) {
        unsigned((value << 1) ^ (value >> 63));
    }

    /** By UTF-16 unit, since UTF-8 cannot hold half a surrogate pair and a name may. */
    void text(String text) {
        unsigned(text.length());
        for (int i = 0; i < text.length(); i++) {
            unsigned(text.charAt(i));
        }
    }

    /** Text that recurs: spelt out once in a recording, and numbered from then on. */
    void name(String name) {
        Integer number = nameNumbers.get(name);
        if (number != null) {
            unsigned(number);
        } else {
            nameNumbers.put(name, nameNumbers.size() + 1);
            unsigned(0);
            text(name);
        }
    }

    /** By name, so that the order of an enum is no part of the format. */
    void constant(EngineNamed constant) {
        name(constant.engineName());
    }

    <T> void optional(@Nullable T value, BiConsumer<Packer, T> pack) {
        flag(value != null);
        if (value != null) {
            pack.accept(this, value);
        }
    }

    <T> void list(List<T> values, BiConsumer<Packer, T> pack) {
        unsigned(values.size());
        for (T value : values) {
            pack.accept(this, value);
        }
    }

    void ids(LongList ids) {
        unsigned(ids.size());
        for (int i = 0; i < ids.size(); i++) {
            unsigned(ids.getLong(i));
        }
    }
}
