package dev.repscope.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class UnitsTest {
    @Test
    void keepsThreeDigitsAndMovesUpAUnitWhenRoundingWould() {
        assertThat(Units.bytes(999)).isEqualTo("999 B");
        assertThat(Units.bytes(999.7)).isEqualTo("1 kB");
        assertThat(Units.bytes(4_512_000)).isEqualTo("4.51 MB");
        assertThat(Units.seconds(0.96666)).isEqualTo("0.967 s");
        assertThat(Units.bytesPerSecond(100_000)).isEqualTo("100,000 B/s");
        assertThat(Units.metres(Double.NaN)).isEqualTo("-");
    }
}
