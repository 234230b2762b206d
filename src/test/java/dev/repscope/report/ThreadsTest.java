package dev.repscope.report;

import static dev.repscope.testing.Fields.frequency;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.testing.Analyses;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Neighbouring connections share the tables in which each thread counts what it sends. */
class ThreadsTest {
    private static final int PLAYERS = 40;
    private static final int TICKS = 100;

    private final Match match = playersFarApart();

    @Test
    void eachConnectionKeepsItsOwnCounts() {
        Analysis analysis = Analyses.of(match, onThreads(3));

        assertThat(analysis.connections())
                .hasSize(PLAYERS)
                .allSatisfy(connection ->
                        assertThat(connection.counts().get(Counter.EVALUATIONS)).isEqualTo(connection.id() * TICKS));
    }

    @Test
    void thePageIsTheSameOnAnyNumberOfThreads(@TempDir Path one, @TempDir Path three) throws IOException {
        assertThat(Reports.write("test", match, match.session(), onThreads(3), three))
                .hasSameBinaryContentAs(Reports.write("test", match, match.session(), onThreads(1), one));
    }

    private Run onThreads(int threads) {
        return new Run(match.layers(), Window.WHOLE, Run.DEFAULT_SEED, threads);
    }

    /** Player n has n barrels in range, each due in every tick. Their classes differ, and so do the tables' orders. */
    private static Match playersFarApart() {
        Match match = Match.exact().with("NetSpeed=1000000");
        for (int kind = 0; kind < 5; kind++) {
            match.declare(Blueprint.actor("Barrel" + kind).with(frequency(100)).property("Health"));
        }
        for (int player = 1; player <= PLAYERS; player++) {
            match.join(player).camera(player, 100_000.0 * player, 0);
            for (int barrel = 0; barrel < player; barrel++) {
                match.spawn(100L * player + barrel, "Barrel" + (player / 9 + barrel) % 5, 100_000.0 * player, 0);
            }
        }
        for (int tick = 1; tick < TICKS; tick++) {
            match.at(tick).change(100L * (1 + tick % PLAYERS), "Health");
        }
        return match;
    }
}
