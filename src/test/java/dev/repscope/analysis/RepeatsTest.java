package dev.repscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class RepeatsTest {
    @Test
    void leavesTheDistributionAsIfItHadBeenGivenEachValue() {
        Distribution direct = Distribution.ofSeconds();
        Distribution counted = Distribution.ofSeconds();
        Repeats repeats = new Repeats();
        long[] told = {0};
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 10_000; i++) {
            double seconds = random.nextInt(1, 90) / 30.0 + random.nextDouble(1e-9);
            direct.add(seconds);
            repeats.add(seconds);
            repeats.add(Double.NaN);
            if (i % 1000 == 999) {
                repeats.drainTo(counted, (millis, count) -> told[0] += count);
            }
        }

        assertThat(counted.count()).isEqualTo(10_000).isEqualTo(told[0]);
        assertThat(counted.min()).isEqualTo(direct.min());
        assertThat(counted.max()).isEqualTo(direct.max());
        for (int percent = 0; percent <= 100; percent++) {
            assertThat(counted.percentile(percent)).isEqualTo(direct.percentile(percent));
        }
    }
}
