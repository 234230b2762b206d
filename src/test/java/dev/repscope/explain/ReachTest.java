package dev.repscope.explain;

import static dev.repscope.explain.Asked.barrels;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.event.EventSource;
import dev.repscope.event.ForwardingSink;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** How often and how far a question replays a match of 100 s. */
class ReachTest {
    private static final int HERTZ = 32;

    @Test
    void anActorOutOfRangeTakesOneReplayToExplainAndOneToCheck() {
        Match match = barrels().spawn(7, "Barrel", 20_000, 0);

        assertThat(secondsPlayed(match, Window.WHOLE, new Question("7", "1", null, 10.0)))
                .containsExactly(15L, 10L);
    }

    @Test
    void aRespawnNearTheActorEndsTheReplayAndNeedsNoCheck() {
        Match match = barrels().spawn(7, "Barrel", 20_000, 0).at(100).camera(1, 10, 0);
        match.at(12 * HERTZ).camera(1, 19_000, 0);

        assertThat(secondsPlayed(match, Window.WHOLE, new Question("7", "1", null, 10.0)))
                .containsExactly(12L);
    }

    @Test
    void aLifetimeStopsAtTheEndOfItsWindow() {
        Match match = barrels().spawn(7, "Barrel", 100, 0).at(HERTZ).rpc(7, "Explode");

        assertThat(secondsPlayed(match, new Window(0, 10), new Question("7", "1", null, null)))
                .containsExactly(10L);
    }

    @Test
    void aLifetimeGoesOnUntilItsLastCallAndValueHaveArrived() {
        Match call = barrels().spawn(7, "Barrel", 100, 0, Fields.frequency(0.05));
        Match value = barrels().spawn(7, "Barrel", 100, 0, Fields.frequency(0.05));
        call.at(9 * HERTZ).rpc(7, "Spark");
        value.at(9 * HERTZ).change(7, "Health");
        Question question = new Question("7", null, null, null);

        assertThat(secondsPlayed(call, new Window(0, 10), question)).containsExactly(20L);
        assertThat(secondsPlayed(value, new Window(0, 10), question)).containsExactly(20L);
    }

    @Test
    void aListStopsFiveSecondsAfterItsRange() {
        assertThat(secondsPlayed(barrels(), Window.WHOLE, new Question(null, "1", null, 10.0)))
                .containsExactly(20L);
    }

    /** The whole seconds of each play but the first, which only reads names. */
    private static List<Long> secondsPlayed(Match match, Window window, Question question) {
        match.until(100 * HERTZ);
        List<Long> plays = new ArrayList<>();
        EventSource counted = sink -> {
            plays.add(0L);
            match.playInto(new ForwardingSink(sink) {
                private long tick;

                /** A match leaves out its empty ticks, which would hide where the replay stopped. */
                @Override
                public void tickNumber(long number) {
                    for (; tick <= number; tick++) {
                        plays.set(plays.size() - 1, tick / HERTZ);
                        next.tickNumber(tick);
                    }
                }
            });
        };
        Why.ask(counted, new Run(match.layers(), window, 1, 1), question, Map.of(), List.of());
        return plays.subList(1, plays.size());
    }
}
