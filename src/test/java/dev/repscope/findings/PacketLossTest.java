package dev.repscope.findings;

import static dev.repscope.findings.Findings.only;
import static dev.repscope.findings.Findings.text;
import static dev.repscope.testing.Fields.owner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import org.junit.jupiter.api.Test;

/** At 32 Hz with two ticks each way. The link is cut from tick 32, at 1 s. */
class PacketLossTest {
    private static final int ONE_TICK_MS = 31;

    @Test
    void aPerfectLinkAndMereLagRaiseNothing() {
        assertThat(Findings.of(cutFor(0).rpc(7, "Spark").until(64), "PktLag=200"))
                .isEmpty();
    }

    @Test
    void aLostOneOffIsAWarningAndMakingItReliableHelps() {
        Match match = cutFor(ONE_TICK_MS).rpc(7, "Spark").until(64);

        Finding finding = only("packet-loss", match);

        assertThat(finding.severity()).isEqualTo(Severity.WARNING);
        assertThat(text(finding)).contains("cost 1 unreliable call", "Barrel.Spark 1 of 1 (a one-off)");
        assertThat(finding.suggestions()).containsExactly("Barrel.Spark:Reliable=true");
        assertThat(Findings.after(finding, match)).containsExactly("note packet-loss");
    }

    @Test
    void oneOfManyCallsIsOnlyANote() {
        Finding finding = only(
                "packet-loss",
                cutFor(ONE_TICK_MS).during(30, 39, each -> each.rpc(7, "Spark")).until(64));

        assertThat(finding.severity()).isEqualTo(Severity.NOTE);
        assertThat(text(finding)).contains("Barrel.Spark 1 of 10.");
        assertThat(finding.suggestions()).isEmpty();
    }

    @Test
    void actorsThatNeverCallItDoNotMakeAFunctionAOneOff() {
        Match match = cutFor(ONE_TICK_MS).during(30, 39, each -> each.rpc(7, "Spark"));
        for (long idle = 100; idle < 110; idle++) {
            match.at(0).spawn(idle, "Barrel", 100, 0);
        }

        assertThat(only("packet-loss", match.until(64)).severity()).isEqualTo(Severity.NOTE);
    }

    @Test
    void namesALinkThatIsWorseThanTheRest() {
        Match match = cutFor(0).at(0).join(2).join(3).loss(2, 0.3).until(320);

        assertThat(text(only("packet-loss", match))).contains("the most on the link of connection 2");
    }

    @Test
    void saysHowLongReliableCallsWaitedAndHowFullTheBufferGot() {
        Finding finding = only(
                "packet-loss",
                cutFor(1000).during(32, 63, each -> each.rpc(7, "Tell")).until(128));

        // The first call waits out the 32 ticks and a round trip of 4.
        assertThat(finding.severity()).isEqualTo(Severity.WARNING);
        assertThat(text(finding)).contains("Barrel.Tell 32 times for up to 1.13 s", "held 32 of the 511 allowed");
    }

    @Test
    void aValueLostBeforeATearOffIsNamedAndOneThatIsRepairedIsNot() {
        Finding tornOff = only(
                "packet-loss",
                cutFor(ONE_TICK_MS).change(7, "Health").tearOff(7).until(64));
        Finding repaired = only(
                "packet-loss",
                cutFor(ONE_TICK_MS).change(7, "Health").at(48).tearOff(7).until(64));

        assertThat(tornOff.severity()).isEqualTo(Severity.WARNING);
        assertThat(text(tornOff)).contains("Barrel.Health once before TearOff");
        assertThat(repaired.severity()).isEqualTo(Severity.NOTE);
        assertThat(text(repaired)).doesNotContain("Health");
    }

    @Test
    void aTimeoutIsAnError() {
        Finding finding =
                only("packet-loss", cutFor(9000).with("ConnectionTimeout=3").until(160));

        assertThat(finding.severity()).isEqualTo(Severity.ERROR);
        assertThat(text(finding)).contains("timed out 1 client", "at 4.06 s");
    }

    private static Match cutFor(int milliseconds) {
        Match match = Match.exact()
                .with("Model.IdlePackets=true")
                .declare(Blueprint.actor("Barrel")
                        .property("Health")
                        .unreliableMulticast("Spark", 8)
                        .reliableClient("Tell", 8))
                .spawn(1, "PlayerController", 0, 0)
                .join(1, 1)
                .spawn(7, "Barrel", 100, 0, owner(1));
        return (milliseconds == 0 ? match : match.with("Model.OutageAtSeconds=1", "Model.OutageMs=" + milliseconds))
                .at(32);
    }
}
