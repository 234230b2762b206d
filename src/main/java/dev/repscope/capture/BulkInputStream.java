package dev.repscope.capture;

import java.io.IOException;
import java.io.InputStream;

/** A stream that is written in terms of reading many bytes at once. */
abstract class BulkInputStream extends InputStream {
    @Override
    public abstract int read(byte[] into, int offset, int length) throws IOException;

    @Override
    public final int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
    }
}
