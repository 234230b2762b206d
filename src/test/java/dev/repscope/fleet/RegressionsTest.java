package dev.repscope.fleet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RegressionsTest {
    private final Random random = new Random(1);

    /** Means of 100 and 150, each with a deviation of 10% over three matches, and t = 4.604 for 4 degrees of freedom. */
    @Test
    void theIntervalIsWelchsOnTheRatio() {
        Indicator bytes = Indicator.ofMatch(FleetMetric.BYTES);
        NightChange change = NightChange.of(
                bytes,
                nightOf(90, 100, 110).whole().column(bytes).orElseThrow(),
                nightOf(135, 150, 165).whole().column(bytes).orElseThrow(),
                0.005);

        double margin = Math.exp(4.604 * Math.sqrt(2 * 0.01 / 3));
        assertThat(change.low()).isCloseTo(1.5 / margin - 1, within(0.001));
        assertThat(change.high()).isCloseTo(1.5 * margin - 1, within(0.001));
    }

    /** Unguarded, one of 40 such tests at 5% would fire in most pairs. */
    @Test
    void unchangedNightsRarelyRaiseAnAlarm() {
        Supplier<ObjectNode> match = () -> {
            Map<String, Double> properties = new HashMap<>();
            for (int i = 0; i < 40; i++) {
                // From steady to wildly skewed, and from common to seldom sent.
                properties.put("P" + i, random.nextInt(1 + i % 4) == 0 ? vary(10, 0.03 * i) : 0);
            }
            return Summaries.of(6 + random.nextInt(6), 60 + random.nextInt(60), properties);
        };

        long alarms = IntStream.range(0, 100)
                .filter(pair -> !new Regressions(Summaries.night(8 + pair % 16, match), Summaries.night(12, match))
                        .worse()
                        .isEmpty())
                .count();

        assertThat(alarms).isLessThanOrEqualTo(2);
    }

    /** Four matches with a deviation of 5% differ by about 10 to 15%. */
    @Test
    void twoPercentShowsInMostNightsOfTwoHundredMatches() {
        long found = IntStream.range(0, 20)
                .filter(pair -> !new Regressions(noisy(200, 1000), noisy(200, 1020))
                        .worse()
                        .isEmpty())
                .count();

        assertThat(found).isGreaterThanOrEqualTo(15);
    }

    @Test
    void aGainIsNoRegression() {
        Regressions regressions = new Regressions(noisy(10, 1000), noisy(10, 500));

        assertThat(regressions.worse()).isEmpty();
        assertThat(regressions.better())
                .extracting(change -> change.indicator().subject())
                .contains("Npc.Health");
    }

    @Test
    void aPropertyThatWasNeverSentIsNamedWithNoUpperBound() {
        Night after = Summaries.night(
                6, () -> Summaries.of(8, 60, Map.of("Health", vary(1000, 0.05), "Secret", vary(5, 0.05))));

        assertThat(new Regressions(noisy(6, 1000), after).worse())
                .singleElement()
                .satisfies(change -> {
                    assertThat(change.indicator().subject()).isEqualTo("Npc.Secret");
                    assertThat(change.before()).isZero();
                    assertThat(change.high()).isInfinite();
                });
    }

    @Test
    void fullerMatchesAreNoRegressionAndHideNone() {
        Night before = Summaries.night(40, () -> withPlayers(4 + random.nextInt(8), 100));

        assertThat(new Regressions(before, Summaries.night(40, () -> withPlayers(8 + random.nextInt(8), 100))).worse())
                .isEmpty();
        assertThat(new Regressions(before, Summaries.night(40, () -> withPlayers(2 + random.nextInt(8), 115))).worse())
                .isNotEmpty();
    }

    @Test
    void nightsOfUnlikeSizeSaySo() {
        Regressions regressions = new Regressions(
                Summaries.night(9, () -> withPlayers(4, 100)), Summaries.night(9, () -> withPlayers(12, 100)));

        assertThat(regressions.worse()).isEmpty();
        assertThat(regressions.notices()).anyMatch(notice -> notice.contains("too few matches of the same size"));
    }

    @Test
    void matchesThatWereCutShortAreNotTested() {
        Night cut = Summaries.night(9, () -> {
            ObjectNode match = withPlayers(8, 900);
            match.withObjectProperty("recording").put("complete", false);
            return match;
        });
        Regressions regressions = new Regressions(noisy(9, 1000), cut);

        assertThat(regressions.tested()).isZero();
        assertThat(regressions.verdict()).contains("nothing could be tested");
    }

    private ObjectNode withPlayers(int players, double bytesPerPlayer) {
        return Summaries.of(players, 60, Map.of("Health", vary(players * bytesPerPlayer, 0.03)));
    }

    private Night noisy(int matches, double bytes) {
        return Summaries.night(matches, () -> Summaries.of(8, 60, Map.of("Health", vary(bytes, 0.05))));
    }

    private static Night nightOf(double first, double second, double third) {
        Iterator<Double> bytes = List.of(first, second, third).iterator();
        return Summaries.night(3, () -> Summaries.of(8, 6000, Map.of("Health", bytes.next())));
    }

    private double vary(double median, double deviation) {
        return median * Math.exp(deviation * random.nextGaussian());
    }
}
