package dev.repscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EnoughRatesTest {
    /** Five clients. The last two have a rate that the ten movers, at some 17,000 B/s, do not fit. */
    private static Match fight(int slowRate) {
        Match match = Match.atRate(30).declare(Blueprint.actor("Mover").property("Pose", 480));
        for (int client = 1; client <= 5; client++) {
            match.join(client).netSpeed(client, client < 4 ? 100_000 : slowRate);
        }
        for (int id = 0; id < 10; id++) {
            int mover = id;
            match.at(0).spawn(mover, "Mover", 1000, id).during(0, 120, tick -> tick.change(mover, "Pose"));
        }
        return match;
    }

    private static Analysis analyze(Match match) {
        try (Analyzer analyzer = new Analyzer("test", match.session(), Run.DEFAULT, Rows.NONE, List.of())) {
            match.playInto(analyzer.sink());
            return analyzer.result();
        }
    }

    @Test
    void theSearchEndsCloseAboveTheLeastRateHoweverWrongItsGuess() {
        Random random = new Random(1);
        for (int round = 0; round < 1000; round++) {
            long limit = random.nextLong(1, 100_000);
            long least = limit + random.nextLong(1, 1L << random.nextInt(1, 26));
            long guess = random.nextLong(1, 1L << random.nextInt(1, 28));

            assertThat(EnoughRates.leastEnough(limit, guess, rate -> rate >= least))
                    .isBetween(least, least * 3 / 2);
        }
    }

    @Test
    void aMatchWithoutHarmfulSaturationIsNotPlayedAgain() {
        Analysis proven = analyze(fight(100_000)).withProvenRates(sink -> {
            throw new AssertionError("played again");
        });

        assertThat(proven.enoughRates().proofFor(Overload.Cause.TRAFFIC)).isEmpty();
    }

    @Test
    void aLargeMatchIsReplayedForItsWorstConnections() {
        Match match = fight(8000);

        RateTrials trials = new RateTrials(Overload.of(analyze(match), Overload.Cause.TRAFFIC), match, 1);

        assertThat(trials.unlimited().connections())
                .filteredOn(connection -> connection.counts().get(Counter.EVALUATIONS) > 0)
                .extracting(ConnectionStats::id)
                .hasSize(3)
                .contains(4L, 5L);
        assertThat(trials.isEnough(12_000)).isFalse();
        assertThat(trials.isEnough(24_000)).isTrue();
    }
}
