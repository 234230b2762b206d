package dev.repscope.retime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Analyzer;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.event.EventSink;
import dev.repscope.event.EventValidator;
import dev.repscope.event.IgnoringSink;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetimerTest {
    private static final long WALKER = 7;

    private static Match walker(double rateHz) {
        return Match.atRate(rateHz)
                .declare(Blueprint.actor("Walker")
                        .property("ReplicatedMovement", 120)
                        .property("Health"))
                .join(1)
                .spawn(WALKER, "Walker", 0, 0)
                .move(WALKER, 0, 0);
    }

    /** Moves as "tick:x", with a star if interpolated, and changes as "tick:property". */
    private static List<String> retimed(Match match, double rateHz) {
        List<String> events = new ArrayList<>();
        EventSink log = new IgnoringSink() {
            private long tick = -1;

            @Override
            public void tickAt(double seconds) {
                assertThat(seconds).isEqualTo(++tick / rateHz);
            }

            @Override
            public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
                events.add(tick + ":" + Math.round(x) + (interpolated ? "*" : ""));
            }

            @Override
            public void change(long actor, String property, int bits, long value, int totalBits, LongList refs) {
                events.add(tick + ":" + property);
            }
        };
        match.playInto(Retimer.to(rateHz, match.session(), new EventValidator(log)));
        return events;
    }

    @Test
    void newTicksBetweenSuccessiveMovesGetAMoveAndNoOtherChange() {
        Match match = walker(10).at(1).move(WALKER, 90, 0).change(WALKER, "Health");

        assertThat(retimed(match, 30)).containsExactly("0:0", "1:30*", "2:60*", "3:90", "3:Health");
    }

    @Test
    void aRateThatIsNoMultiplePlacesEachMoveAtItsOwnTime() {
        Match match = walker(10).at(1).move(WALKER, 100, 0).at(2).move(WALKER, 200, 0);

        assertThat(retimed(match, 25)).containsExactly("0:0", "1:40*", "2:80*", "3:100", "4:160*", "5:200");
    }

    @Test
    void aLowerRateGathersMovesAndMakesUpNone() {
        Match match = walker(30)
                .at(1)
                .move(WALKER, 10, 0)
                .at(2)
                .move(WALKER, 20, 0)
                .at(3)
                .move(WALKER, 30, 0);

        assertThat(retimed(match, 15)).containsExactly("0:0", "1:10", "1:20", "2:30");
    }

    @Test
    void aSlowFrameIsFilledButAFreezeIsNot() {
        Match slow = walker(10).timed(tick -> 50 + 0.2 * tick).at(1).move(WALKER, 80, 0);
        Match frozen = walker(10).timed(tick -> 50 + 2.0 * tick).at(1).move(WALKER, 80, 0);

        assertThat(retimed(slow, 20)).containsExactly("0:0", "1:20*", "2:40*", "3:60*", "4:80");
        assertThat(retimed(frozen, 20)).containsExactly("0:0", "40:80");
    }

    @Test
    void aPauseATeleportAndAWakeAreNotFilled() {
        assertThat(retimed(walker(10).at(2).move(WALKER, 10, 0), 20)).containsExactly("0:0", "4:10");
        assertThat(retimed(walker(10).at(1).move(WALKER, 9000, 0), 20)).containsExactly("0:0", "2:9000");
        assertThat(retimed(walker(10).at(1).flush(WALKER).move(WALKER, 10, 0), 20))
                .containsExactly("0:0", "2:10");
        assertThat(retimed(walker(10).set(WALKER, Fields.DORMANT).at(1).move(WALKER, 10, 0), 20))
                .containsExactly("0:0", "2:10");
    }

    @Test
    void anyRateKeepsEveryRecordedEventInOrder() {
        Random random = new Random(1);
        for (int round = 0; round < 50; round++) {
            Match match = walker(30);
            List<String> recorded = new ArrayList<>(List.of("0"));
            for (int tick = 1; tick < 60; tick += 1 + random.nextInt(2)) {
                match.at(tick).move(WALKER, tick, 0).change(WALKER, "Health");
                recorded.addAll(List.of(Integer.toString(tick), "Health"));
            }

            assertThat(retimed(match, 1 + 200 * random.nextDouble()).stream()
                            .filter(event -> !event.endsWith("*"))
                            .map(event -> event.substring(event.indexOf(':') + 1)))
                    .containsExactlyElementsOf(recorded);
        }
    }

    @ParameterizedTest
    @CsvSource({"30, 60", "30, 45", "30, 120", "60, 30"})
    void steadyMoversCostWhatTheyWouldIfCapturedAtThatRate(int recordedHz, int wantedHz) {
        Analysis retimed = analyze(steadyMovers(recordedHz).with("NetServerMaxTickRate=" + wantedHz));
        Analysis captured = analyze(steadyMovers(wantedHz));

        assertThat(retimed.totals().get(Counter.BYTES))
                .isCloseTo(captured.totals().get(Counter.BYTES), withinPercentage(1));
    }

    private static Match steadyMovers(int rateHz) {
        Match match = walker(rateHz);
        for (int actor = 10; actor < 30; actor++) {
            match.spawn(actor, "Walker", 0, 100 * actor);
        }
        for (int tick = 1; tick <= 10 * rateHz; tick++) {
            match.at(tick);
            for (int actor = 10; actor < 30; actor++) {
                match.move(actor, 500.0 * tick / rateHz, 100 * actor);
            }
        }
        return match;
    }

    private static Analysis analyze(Match match) {
        Run run = new Run(match.layers(), Window.WHOLE, 1, 1);
        try (Analyzer analyzer = new Analyzer("test", match.session(), run, Rows.NONE, List.of())) {
            match.playInto(analyzer.sink());
            return analyzer.result();
        }
    }
}
