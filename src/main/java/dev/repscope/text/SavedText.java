package dev.repscope.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;

/**
 * Text in whichever Unicode encoding an editor, Notepad or PowerShell saved it.
 *
 * @param bytes what follows the byte order mark, if there was one
 */
public record SavedText(InputStream bytes, Charset charset) {
    public static SavedText open(InputStream saved) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(saved)
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get();
        return in.hasBOM() ? new SavedText(in, Charset.forName(in.getBOMCharsetName())) : unmarked(in);
    }

    /** A whole file's text. Bytes that are not valid in its encoding, as those of a legacy code page, become U+FFFD. */
    public static String decode(byte[] file) {
        try {
            SavedText text = open(new ByteArrayInputStream(file));
            return new String(text.bytes.readAllBytes(), text.charset);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text as a stream of UTF-8. Half a character of another encoding becomes U+FFFD. */
    public InputStream asUtf8() throws IOException {
        if (charset.equals(UTF_8)) {
            return bytes;
        }
        InputStream converted = ReaderInputStream.builder()
                .setReader(new InputStreamReader(bytes, charset))
                .setCharset(UTF_8)
                .get();
        // It would wait to fill the caller's whole buffer, which holds back the last lines of a live stream.
        return new FilterInputStream(converted) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                return in.read(into, offset, Math.min(length, Math.max(1, in.available())));
            }
        };
    }

    /** Without a byte order mark, UTF-16 shows in the zero half of its first character. */
    private static SavedText unmarked(InputStream saved) throws IOException {
        PushbackInputStream in = new PushbackInputStream(saved, 2);
        byte[] first = in.readNBytes(2);
        in.unread(first);
        if (first.length < 2 || (first[0] == 0) == (first[1] == 0)) {
            return new SavedText(in, UTF_8);
        }
        return new SavedText(in, first[0] == 0 ? UTF_16BE : UTF_16LE);
    }
}
