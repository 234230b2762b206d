package dev.repscope.capture;

import dev.repscope.event.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** Unpacks gzip, and refuses data that expands far more than any real capture. */
final class Gunzip extends BulkInputStream {
    static final int MAX_EXPANSION = 500;

    /** Below this size, any ratio is harmless. */
    private static final long FREE_BYTES = 16 << 20;

    private static final int BUFFER_BYTES = 1 << 16;

    private final Packed packed;
    private final InputStream unpacked;
    private long unpackedBytes;

    Gunzip(InputStream in) throws IOException {
        packed = new Packed(in);
        unpacked = new GZIPInputStream(packed, BUFFER_BYTES);
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (unpackedBytes > Math.max(FREE_BYTES, packed.bytes * MAX_EXPANSION)) {
            throw new InputException("the gzip data expands more than " + MAX_EXPANSION
                    + " times, which is the limit; if it is a real capture, unpack it first");
        }
        int count = unpacked.read(into, offset, length);
        unpackedBytes += Math.max(count, 0);
        return count;
    }

    private static final class Packed extends BulkInputStream {
        private final InputStream in;
        private long bytes;

        Packed(InputStream in) {
            this.in = in;
        }

        @Override
        public int read(byte[] into, int offset, int length) throws IOException {
            int count = in.read(into, offset, length);
            bytes += Math.max(count, 0);
            return count;
        }

        /** Java 17 looks for a further gzip member only if bytes are waiting, and would stop early on a slow pipe. */
        @Override
        public int available() {
            return 1;
        }
    }
}
