package dev.repscope.explain;

import static dev.repscope.explain.Asked.barrels;
import static dev.repscope.testing.Fields.DORMANT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Match;
import org.junit.jupiter.api.Test;

class ConnectionsTest {
    /** Connection 2 walks away from a dormant barrel that then changes, and 3 was never near it. */
    private static Match threeClients() {
        Match match = barrels().join(2).join(3).camera(3, 50_000, 0).spawn(7, "Barrel", 1000, 0, DORMANT);
        return match.at(32)
                .camera(2, -20_000, 0)
                .at(64)
                .flush(7)
                .change(7, "Health")
                .until(128);
    }

    @Test
    void saysWhoseCopyIsCurrentAndWhoseIsStale() {
        Asked asked = Asked.of(threeClients(), new Question("7", null, "Health", 3.0));

        assertThat(asked.each("connections", "id", "copy", "staleSince", "state"))
                .containsExactly("1 current null dormant", "2 stale 2 not-relevant", "3 absent null not-relevant");
        assertThat(asked.text()).contains("3 connections: 1 current, 1 stale, 1 absent.", "Not relevant at 210 m");
    }

    @Test
    void withoutAMomentEachRowIsTheLastTickThatBothWereThere() {
        Match match =
                threeClients().at(96).disconnect(2).at(128).destroy(7).at(160).join(4);

        Asked asked = Asked.of(match, new Question("7", null, null, null));

        assertThat(asked.each("connections", "id", "tick", "beginPlays", "longestStaleSeconds"))
                .containsExactly("1 127 1 null", "2 95 1 1", "3 127 0 null");
        assertThat(asked.text()).contains("just before it was destroyed", "As it left, at 2.97 s.");
    }
}
