package dev.repscope.capture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repscope.event.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;

/** Reads UTF-16 as UTF-8. Half a character at the very end is left out, as part of whatever cut the text there. */
final class Transcoder extends BulkInputStream {
    private static final int BUFFER_BYTES = 1 << 16;

    private final InputStream in;
    private final CharsetDecoder decoder;
    private final ByteBuffer undecoded = ByteBuffer.allocate(BUFFER_BYTES);
    private final CharBuffer decoded = CharBuffer.allocate(BUFFER_BYTES);
    private ByteBuffer ready = ByteBuffer.allocate(0);
    private boolean malformed;

    Transcoder(InputStream in, Charset charset) {
        this.in = in;
        this.decoder = charset.newDecoder();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        while (!ready.hasRemaining()) {
            if (!refill()) {
                return -1;
            }
        }
        int count = Math.min(length, ready.remaining());
        ready.get(into, offset, count);
        return count;
    }

    private boolean refill() throws IOException {
        // The fault is raised only once the text before it has been read, so that it is given the right line.
        if (malformed) {
            throw new InputException("the text starts as UTF-16, but this line is not valid UTF-16");
        }
        int count = in.read(undecoded.array(), undecoded.position(), undecoded.remaining());
        if (count < 0) {
            return false;
        }
        undecoded.position(undecoded.position() + count).flip();
        malformed = decoder.decode(undecoded, decoded.clear(), false).isError();
        undecoded.compact();
        ready = UTF_8.encode(decoded.flip());
        return true;
    }
}
