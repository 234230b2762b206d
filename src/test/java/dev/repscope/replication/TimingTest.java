package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.newThing;
import static dev.repscope.replication.Cases.ticks;
import static dev.repscope.replication.Entry.Kind.CLOSED;
import static dev.repscope.replication.Entry.Kind.DEBT;
import static dev.repscope.replication.Entry.Kind.EVALUATED;
import static dev.repscope.replication.Entry.Kind.PACKET;
import static dev.repscope.replication.Entry.Kind.PROPERTY;
import static dev.repscope.testing.Fields.DORMANT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.capture.CaptureReader;
import dev.repscope.event.Session;
import dev.repscope.settings.SettingLayers;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimingTest {
    @Test
    void aboveMaxNetTickRatePacketsWaitAndTheDrainCoversTheSkippedFrames() {
        Match match = Match.exact()
                .with("MaxNetTickRate=16", "Model.IdlePackets=true")
                .join(A);
        Outcome outcome = Outcome.of(match.until(6));

        assertThat(outcome.ticks(PACKET)).containsExactly(0L, 2L, 4L, 6L);
        assertThat(outcome.amounts(DEBT)).containsOnly(-100_000L);
    }

    @Test
    void aLowerTickRateGathersEventsIntoTheNextNewTick() {
        Outcome outcome = Outcome.of(changesAtTicks21To24().with("NetServerMaxTickRate=16"));

        assertThat(outcome.ticks(PROPERTY)).containsExactly(11L, 12L);
    }

    @Test
    void aHigherTickRateInventsNoChanges() {
        Outcome outcome = Outcome.of(changesAtTicks21To24().with("NetServerMaxTickRate=64"));

        assertThat(outcome.ticks(PROPERTY)).containsExactly(42L, 44L, 46L, 48L);
        assertThat(outcome.ticks(EVALUATED)).containsExactlyElementsOf(ticks(0, 48));
    }

    @Test
    void retimingDiscardsSlowFrames() {
        Match match = Match.exact()
                .timed(tick -> 100.0 + (double) tick)
                .join(A)
                .spawn(THING, "Actor", 0, 0)
                .until(1);

        assertThat(Outcome.of(match).ticks(EVALUATED)).containsExactly(0L, 1L);
        assertThat(Outcome.of(match.with("NetServerMaxTickRate=16")).ticks(EVALUATED))
                .containsExactlyElementsOf(ticks(0, 16));
    }

    @ParameterizedTest(name = "{0} ms is {1} ticks")
    @CsvSource({"0, 1", "125, 4", "126, 5"})
    void theRoundTripDecidesWhenAnOpeningIsAcknowledged(int rttMs, long ticks) {
        Match match = newThing(DORMANT).with("Model.AckDelayTicks=auto", "RttMs=" + rttMs);

        assertThat(Outcome.of(match.until(10)).ticks(CLOSED)).containsExactly(ticks);
    }

    @Test
    void theExampleCaptureMissesItsExplosionWhileThePlayerIsAway() throws IOException {
        SettingLayers layers = Match.exact().layers();
        try (InputStream in = Files.newInputStream(Path.of("recordings", "walk-away.jsonl"))) {
            CaptureReader capture = new CaptureReader(in, "walk-away", Assertions::fail);
            Outcome outcome = new Outcome(FastLog.of(capture, Session.of("walk-away", 32), layers, 1, 1, false));

            assertThat(outcome.bunches()).containsExactly("240 at 0", "52 at 192", "240 at 260");
            assertThat(outcome.misses()).containsExactly("no-channel");
            assertThat(outcome.ticks(DEBT)).hasSize(301);
        }
    }

    private static Match changesAtTicks21To24() {
        return Match.exact()
                .declare(Blueprint.actor("Thing").property("Health"))
                .join(A)
                .spawn(THING, "Thing", 1000, 0)
                .during(21, 24, tick -> tick.change(THING, "Health"));
    }
}
