package dev.repscope.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedTextTest {
    private static final String TEXT = "[상자]\r\nName=🎯";

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aByteOrderMarkNamesTheEncodingAndIsLeftOut(Charset charset) {
        assertThat(SavedText.decode(("\uFEFF" + TEXT).getBytes(charset))).isEqualTo(TEXT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void textWithNoMarkIsReadToo(Charset charset) {
        assertThat(SavedText.decode(TEXT.getBytes(charset))).isEqualTo(TEXT);
    }

    @Test
    void aFileMayBeShorterThanAMark() {
        assertThat(SavedText.decode(new byte[0])).isEmpty();
        assertThat(SavedText.decode(new byte[] {'a'})).isEqualTo("a");
    }
}
