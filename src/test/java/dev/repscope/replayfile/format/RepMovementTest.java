package dev.repscope.replayfile.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Vector;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Both values were written by the engine. */
class RepMovementTest {
    private static final Quantization CHARACTER =
            new Quantization(Quantization.Level.TWO_DECIMALS, 8, Quantization.Level.WHOLE_NUMBER);
    private static final String OLD_FORM = "D035132F23CB7F90011592D83B3E0001";

    private static RepMovement decode(String hex, int bits, int networkVersion) {
        return RepMovement.decode(
                new BitReader(HexFormat.of().parseHex(hex), 0, bits), new NetworkVersion(networkVersion), CHARACTER);
    }

    @Test
    void readsTheOldForm() {
        assertThat(decode(OLD_FORM, 121, 11))
                .isEqualTo(new RepMovement(
                        new Vector(-1212.37, 19888.89, 128.15), 92.8125, new Vector(-40, 967, 0), false));
    }

    @Test
    void readsTheLargeWorldForm() {
        assertThat(decode("8035B1582E3D7F3ABEEFF35E53FA180DCE08", 140, 32))
                .isEqualTo(new RepMovement(
                        new Vector(-34677.38, 52366.45, 82554.31), 347.34375, new Vector(2002, 838, -3684), false));
    }

    @ParameterizedTest
    @ValueSource(ints = {120, 122})
    void aValueMustEndOnItsLastBit(int bits) {
        assertThat(decode(OLD_FORM, bits, 11)).isNull();
    }
}
