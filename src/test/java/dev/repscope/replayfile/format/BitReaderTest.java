package dev.repscope.replayfile.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BitReaderTest {
    private static BitReader of(String hex) {
        return new BitReader(HexFormat.ofDelimiter(" ").parseHex(hex));
    }

    @ParameterizedTest
    @CsvSource({"02, 1", "FE, 127", "01 02, 128", "FF FF FF FF 0E, 2147483647"})
    void aPackedNumberContinuesOnItsLowestBit(String hex, int value) {
        assertThat(of(hex).readPacked()).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"FF FF FF FF 1E", "01 01 01 01 01 01", "01"})
    void aPackedNumberThatIsTooWideOrCutIsMalformed(String hex) {
        assertThatThrownBy(() -> of(hex).readPacked()).isInstanceOf(MalformedReplayException.class);
    }

    @ParameterizedTest
    @CsvSource({"06, 15, 6, 4", "07, 15, 7, 3", "08, 24, 8, 4", "17, 24, 23, 5"})
    void theWidthOfARangedNumberDependsOnItsValue(String hex, int limit, int value, int width) {
        BitReader in = of(hex);

        assertThat(in.readRanged(limit)).isEqualTo(value);
        assertThat(in.bitsLeft()).isEqualTo(8 - width);
    }

    @ParameterizedTest
    @CsvSource({"00 00 00 00, ''", "02 00 00 00 E9 00, é", "FE FF FF FF 5C D5 00 00, 한"})
    void aStringIsLatin1OrUtf16(String hex, String text) {
        assertThat(of(hex).readString()).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"FF FF FF 7F", "00 00 00 80", "09 00 00 00 41"})
    void aStringLongerThanItsDataIsMalformed(String hex) {
        assertThatThrownBy(() -> of(hex).readString()).isInstanceOf(MalformedReplayException.class);
    }

    @Test
    void aSliceCannotReadPastItsOwnEnd() {
        BitReader in = of("F5 FF");
        in.skip(1);
        BitReader slice = in.slice(9).detach();

        assertThat(slice.readBits(9)).isEqualTo(0x1FA);
        assertThatThrownBy(slice::readBit).isInstanceOf(MalformedReplayException.class);
    }
}
