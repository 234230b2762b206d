package dev.repscope.capture;

import dev.repscope.event.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.HexFormat;
import java.util.Map;

/** Unpacks gzip and names the archives that cannot be read, telling them apart by their first bytes. */
final class Compression {
    static final String GZIP = "1f8b";

    private static final int HEAD_BYTES = 4;
    private static final Map<String, String> REFUSED = Map.of(
            "504b0304", "a zip archive; unpack it first",
            "377abcaf", "a 7z archive; unpack it first",
            "28b52ffd", "compressed with zstd; unpack it first, or use gzip",
            "fd377a58", "compressed with xz; unpack it first, or use gzip");

    private Compression() {}

    static InputStream unpack(InputStream saved) throws IOException {
        PushbackInputStream in = new PushbackInputStream(saved, HEAD_BYTES);
        byte[] head = in.readNBytes(HEAD_BYTES);
        in.unread(head);
        String magic = HexFormat.of().formatHex(head);
        String refusal = REFUSED.get(magic);
        if (refusal != null) {
            throw new InputException("this is " + refusal);
        }
        return magic.startsWith(GZIP) ? new Gunzip(in) : in;
    }
}
