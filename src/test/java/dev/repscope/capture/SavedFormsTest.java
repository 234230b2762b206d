package dev.repscope.capture;

import static dev.repscope.capture.Transcript.gzip;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.input.BrokenInputStream;
import org.apache.commons.lang3.ArrayUtils;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedFormsTest {
    private static final String CLEAN = Transcript.everything();
    private static final String BOM = "\uFEFF";

    static Stream<Named<byte[]>> forms() throws JsonProcessingException {
        String windows = CLEAN.replace("\n", "\r\n");
        return Stream.of(
                text("a byte order mark", BOM + CLEAN),
                named("PowerShell's UTF-16", (BOM + windows).getBytes(UTF_16LE)),
                named("big-endian UTF-16", (BOM + CLEAN).getBytes(UTF_16BE)),
                named("UTF-16 with no mark", CLEAN.getBytes(UTF_16LE)),
                named("UTF-32", (BOM + CLEAN).getBytes(Charset.forName("UTF-32LE"))),
                text("CRLF", windows),
                text("CR", CLEAN.replace('\n', '\r')),
                text("blank lines and indents", "\n" + CLEAN.replace("\n", " \n\t\n  ")),
                text("no last line break", CLEAN.strip()),
                text("the end-of-file mark of copy /a", CLEAN + (char) 0x1A),
                text("zero bytes after the end", CLEAN + "\0\0\0"),
                text("fields in another order", sortedFields()),
                text("1.0 for 1", CLEAN.replaceAll("(?<=[:\\[,])(-?\\d+)(?=[,\\]}])", "$1.0")),
                text("numbers in quotes", CLEAN.replaceAll("(?<=[:\\[,])(-?[\\d.]+)(?=[,\\]}])", "\"$1\"")),
                text("flags in quotes", CLEAN.replace(":true", ":\"True\"").replace(":false", ":\"FALSE\"")),
                text("flags as digits", CLEAN.replace(":true", ":1").replace(":false", ":0")),
                text("capital fields", upper("\"(?!Relevant|Lan)\\w+\":")),
                text("capital events and constants", upper("\"e\":\"\\w+|COND_\\w+|DORM_\\w+|NetMulticast")),
                text("capital references", upper("\"(class|property)\":\"[\\w.]+")),
                named("gzip", gzip(CLEAN.getBytes(UTF_8))),
                named("gzip of UTF-16", gzip((BOM + CLEAN).getBytes(UTF_16LE))),
                named(
                        "gzip that was appended to",
                        ArrayUtils.addAll(
                                gzip(CLEAN.substring(0, 900).getBytes(UTF_8)),
                                gzip(CLEAN.substring(900).getBytes(UTF_8)))));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void readsAsCleanTextDoes(byte[] saved) {
        List<String> clean = Transcript.of(CLEAN).calls;

        assertThat(saved).isNotEqualTo(CLEAN.getBytes(UTF_8));
        assertThat(Transcript.of(saved).calls).isEqualTo(clean);
        assertThat(Transcript.of(trickle(saved)).calls).isEqualTo(clean);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void linesAreNumberedAsAnEditorNumbersThem(String lineBreak) {
        byte[] text =
                (Transcript.SESSION + "\n\noops\n").replace("\n", lineBreak).getBytes(UTF_8);

        assertThatThrownBy(() -> Transcript.of(trickle(text))).hasMessageContaining("line 4:");
    }

    @Test
    void aLiveStreamOfUtf16IsNotReadPastItsEnd() {
        InputStream silence = new BrokenInputStream(() -> new IOException("it would wait here"));
        InputStream sent = new SequenceInputStream(new ByteArrayInputStream(CLEAN.getBytes(UTF_16LE)), silence);
        Transcript read = new Transcript();

        CaptureReader.live(sent, "stream", read.warnings::add).playInto(read.sink());

        assertThat(read.last()).isEqualTo("end[true, null]");
    }

    @Test
    void anEncodingThatCannotBeReadIsNamed() {
        assertThatThrownBy(() -> Transcript.of(CLEAN.getBytes(Charset.forName("EUC-KR"))))
                .hasMessageContaining("save it as UTF-8");

        assertThatThrownBy(() -> Transcript.of(new byte[] {'P', 'K', 3, 4})).hasMessageContaining("zip archive");
    }

    private static Named<byte[]> text(String name, String text) {
        return named(name, text.getBytes(UTF_8));
    }

    private static String upper(String regex) {
        return Pattern.compile(regex)
                .matcher(CLEAN)
                .replaceAll(match -> match.group().toUpperCase(Locale.ROOT));
    }

    private static String sortedFields() throws JsonProcessingException {
        ObjectMapper json = new ObjectMapper();
        StringBuilder sorted = new StringBuilder();
        for (String line : CLEAN.lines().toList()) {
            sorted.append(json.writeValueAsString(json.readValue(line, TreeMap.class)))
                    .append('\n');
        }
        return sorted.toString();
    }

    /** A pipe at its slowest. */
    private static InputStream trickle(byte[] bytes) {
        InputStream in = new ByteArrayInputStream(bytes);
        return new BulkInputStream() {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                return in.read(into, offset, Math.min(1, length));
            }
        };
    }
}
