package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.newThing;
import static dev.repscope.replication.Entry.Kind.PACKET;
import static dev.repscope.replication.Entry.Kind.PROPERTY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Match;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** R6, L5 and W3. */
class PausesAndDeltasTest {
    @Test
    void aPausedChannelStillOpensAndCarriesCallsButNoChange() {
        Match match =
                newThing().pause(THING, A, true).at(10).change(THING, "Health").rpc(THING, "Explode");

        Outcome outcome =
                Outcome.of(match.at(400).pause(THING, A, false).until(410)).about(THING);

        assertThat(outcome.ticks(Entry.Kind.OPENED)).containsExactly(0L);
        assertThat(outcome.deliveries()).containsExactly("Explode at 10");
        assertThat(outcome.ticks(PROPERTY)).containsExactly(400L);
        assertThat(outcome.closes()).isEmpty();
    }

    /** Each has a handle of 8 bits. */
    @Test
    void anInitialBunchCarriesTheWholeValueAndAnUpdateItsDelta() {
        Match match = newThing().delta(THING, "Health", 100, 4_000).at(10).delta(THING, "Health", 100, 4_100);

        assertThat(Outcome.of(match.until(20)).amounts(PROPERTY)).containsExactly(4_008L, 108L);
    }

    /** 76 or 92 bits and a terminator fill 10 or 12 bytes, and IP and UDP add 28. */
    @ParameterizedTest
    @CsvSource({"4.27, 38", "5.7, 38", "5.8, 40"})
    void anEmptyPacketGrewIn58(String engine, long bytes) {
        Match match = Cases.world().with("Engine=" + engine, "Model.IdlePackets=true");

        assertThat(Outcome.of(match.until(3)).amounts(PACKET)).containsOnly(bytes);
    }
}
