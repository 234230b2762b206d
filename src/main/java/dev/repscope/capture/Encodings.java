package dev.repscope.capture;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.repscope.event.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.HexFormat;
import java.util.Map;

/** Turns the forms in which capture text gets saved into plain UTF-8, telling them apart by their first bytes. */
final class Encodings {
    private static final int HEAD_BYTES = 4;
    private static final String GZIP = "1f8b";

    private static final Map<String, String> REFUSED = Map.of(
            "504b0304", "a zip archive; unpack it first",
            "377abcaf", "a 7z archive; unpack it first",
            "28b52ffd", "compressed with zstd; unpack it first, or use gzip",
            "fd377a58", "compressed with xz; unpack it first, or use gzip",
            "fffe0000", "UTF-32 text; save it as UTF-8",
            "0000feff", "UTF-32 text; save it as UTF-8");

    private Encodings() {}

    static InputStream toUtf8(InputStream saved) throws IOException {
        PushbackInputStream in = new PushbackInputStream(saved, HEAD_BYTES);
        if (head(in).startsWith(GZIP)) {
            in = new PushbackInputStream(new Gunzip(in), HEAD_BYTES);
        }
        String head = head(in);
        String refusal = REFUSED.get(head);
        if (refusal != null) {
            throw new InputException("this is " + refusal);
        }
        // Without a byte order mark, UTF-16 shows in the zero half of each ASCII character.
        if (head.matches("fffe.*|..00..00")) {
            return new Transcoder(in, UTF_16LE);
        }
        return head.matches("feff.*|00..00..") ? new Transcoder(in, UTF_16BE) : in;
    }

    /** Gzip, or an opening brace after any byte order mark and white space. */
    static boolean couldBeJson(byte[] head) {
        return HexFormat.of().formatHex(head).matches(GZIP + ".*|(efbbbf|fffe|feff)?(00|09|0a|0d|20)*7b.*");
    }

    private static String head(PushbackInputStream in) throws IOException {
        byte[] head = in.readNBytes(HEAD_BYTES);
        in.unread(head);
        return HexFormat.of().formatHex(head);
    }
}
