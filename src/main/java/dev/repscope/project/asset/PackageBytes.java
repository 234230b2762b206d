package dev.repscope.project.asset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;

/** A cursor over part of a package. No read passes its end. */
final class PackageBytes {
    private final ByteBuffer buffer;
    private final List<String> names;

    PackageBytes(ByteBuffer bytes, List<String> names) {
        this.buffer = bytes.slice().order(ByteOrder.LITTLE_ENDIAN);
        this.names = names;
    }

    int position() {
        return buffer.position();
    }

    int remaining() {
        return buffer.remaining();
    }

    PackageBytes seek(int offset) {
        buffer.position(PackageLimits.require(offset, buffer.limit(), "bytes before a table"));
        return this;
    }

    /** A cursor of its own over the next bytes, which this one passes. */
    PackageBytes take(int length) {
        ByteBuffer part = having(length).slice().limit(length);
        skip(length);
        return new PackageBytes(part, names);
    }

    /** A cursor of its own from here on. */
    PackageBytes copy() {
        return new PackageBytes(buffer, names);
    }

    void skip(int length) {
        having(length).position(buffer.position() + length);
    }

    void skipIf(boolean present, int length) {
        skip(present ? length : 0);
    }

    int u8() {
        return Byte.toUnsignedInt(having(1).get());
    }

    int i32() {
        return having(Integer.BYTES).getInt();
    }

    long i64() {
        return having(Long.BYTES).getLong();
    }

    /** The number as the editor shows it: 2.7, not 2.700000047683716. */
    double f32() {
        return Double.parseDouble(Float.toString(having(Float.BYTES).getFloat()));
    }

    double f64() {
        return having(Double.BYTES).getDouble();
    }

    /** The length counts a final NUL, and is negative for UTF-16. */
    String string() {
        int length = i32();
        int characters = PackageLimits.require(Math.abs((long) length), PackageLimits.NAME_LENGTH, "letters in a name");
        byte[] bytes = new byte[length < 0 ? 2 * characters : characters];
        having(bytes.length).get(bytes);
        String text = new String(bytes, length < 0 ? UTF_16LE : ISO_8859_1);
        return text.isEmpty() ? text : text.substring(0, text.length() - 1);
    }

    /** An FName: an entry of the name table, and a number that is one more than its suffix. */
    String name() {
        String entry = names.get(PackageLimits.require(i32(), names.size() - 1, "as the index of a name"));
        int number = i32();
        return number > 0 ? entry + "_" + (number - 1) : entry;
    }

    private ByteBuffer having(int length) {
        PackageLimits.require(length, buffer.remaining(), "more bytes");
        return buffer;
    }
}
