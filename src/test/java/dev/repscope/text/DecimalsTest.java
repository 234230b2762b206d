package dev.repscope.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class DecimalsTest {
    @Test
    void spellsWhatExactArithmeticDoesAtAnySizeAndNextToTies() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 20_000; round++) {
            double any = random.nextDouble(-1, 1) * Math.pow(10, random.nextInt(-8, 18));
            double nearTie = (Math.rint(any * 1e6) + 0.5) / 1e6;
            for (double number : new double[] {any, Math.rint(any), nearTie, Math.nextUp(nearTie)}) {
                assertThat(Decimals.spell(number))
                        .isEqualTo(new BigDecimal(number)
                                .setScale(6, RoundingMode.HALF_EVEN)
                                .stripTrailingZeros()
                                .toPlainString());
            }
        }
    }

    @Test
    void aTableRoundsATieAwayFromZero() {
        assertThat(Decimals.spellHalfUp(1 / 128.0)).isEqualTo("0.007813");
        assertThat(Decimals.spellHalfUp(-1 / 128.0)).isEqualTo("-0.007813");
        assertThat(Decimals.spellHalfUp(-1e-9)).isEqualTo("0");
        assertThat(Decimals.spellHalfUp(120.05)).isEqualTo("120.05");
    }
}
