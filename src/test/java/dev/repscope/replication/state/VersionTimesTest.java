package dev.repscope.replication.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VersionTimesTest {
    @Test
    void eachRowKeepsItsLatestTimesWhileOthersGrowAndAreFreed() {
        SplittableRandom random = new SplittableRandom(1);
        VersionTimes times = new VersionTimes();
        List<List<Double>> added =
                Stream.<List<Double>>generate(ArrayList::new).limit(20).toList();
        for (int step = 0; step < 20_000; step++) {
            int row = random.nextInt(added.size());
            List<Double> own = added.get(row);
            for (int number = Math.max(0, own.size() - VersionTimes.KEPT); number < own.size(); number++) {
                assertThat(times.get(row, number)).isEqualTo(own.get(number));
            }
            if (random.nextInt(5 + 10 * row) == 0) {
                times.free(row, own.size());
                own.clear();
            } else {
                times.add(row, own.size(), step);
                own.add((double) step);
            }
        }
    }
}
