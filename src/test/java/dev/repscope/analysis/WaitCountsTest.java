package dev.repscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WaitCountsTest {
    @Test
    void leavesTheDistributionsAsIfTheyHadBeenGivenEachValue() {
        Distribution waits = Distribution.ofSeconds();
        Distribution arrivals = Distribution.ofSeconds();
        Distribution countedWaits = Distribution.ofSeconds();
        Distribution countedArrivals = Distribution.ofSeconds();
        WaitCounts counts = new WaitCounts();
        long[] untoldByLane = new long[SendTable.LANES];
        IntConsumer drain = lane ->
                counts.drainTo(lane, countedWaits, countedArrivals, (millis, count) -> untoldByLane[lane] -= count);
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < 10_000; i++) {
            int lane = random.nextInt(SendTable.LANES);
            double waitSeconds = random.nextInt(1, 90) / 30.0 + random.nextDouble(1e-9);
            double arrivalSeconds = waitSeconds + random.nextInt(1, 4) / 30.0;
            waits.add(waitSeconds);
            arrivals.add(arrivalSeconds);
            untoldByLane[lane]++;
            if (random.nextBoolean()) {
                counts.add(lane, waitSeconds, arrivalSeconds, 1);
            } else {
                counts.add(lane, waitSeconds, Double.NaN, 1);
                counts.add(lane, Double.NaN, arrivalSeconds, 1);
            }
            if (i % 100 == 0) {
                drain.accept(random.nextInt(SendTable.LANES));
            }
        }
        IntStream.range(0, SendTable.LANES).forEach(drain);

        assertThat(untoldByLane).containsOnly(0);
        assertSame(countedWaits, waits);
        assertSame(countedArrivals, arrivals);
    }

    private static void assertSame(Distribution counted, Distribution direct) {
        assertThat(counted.countsBySteps()).isEqualTo(direct.countsBySteps());
        assertThat(counted.min()).isEqualTo(direct.min());
        assertThat(counted.max()).isEqualTo(direct.max());
    }
}
