package dev.repscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.repscope.event.EventSink;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import dev.repscope.traffic.Miss;
import java.util.List;
import org.junit.jupiter.api.Test;

/** At 32 Hz with two ticks each way. An update is 86 bits, and a reliable call 103, of which 47 are its field. */
class LossCountsTest {
    private static final double TICK = 1.0 / 32;

    private final Match match = Match.exact()
            .declare(Blueprint.actor("Barrel")
                    .property("Health")
                    .reliableMulticast("Explode", 33)
                    .unreliableMulticast("Spark", 33))
            .join(1)
            .spawn(7, "Barrel", 100, 0)
            .until(64)
            .at(32);

    @Test
    void onAPerfectLinkArrivalIsStalenessAndTheTrip() {
        match.change(7, "Health");

        assertThat(barrels().stalenessSeconds().max()).isZero();
        assertThat(barrels().arrivalSeconds().percentile(50)).isEqualTo(2 * TICK);
        assertThat(analysis().totals().get(Counter.RESENT_BITS)).isZero();
        assertThat(analysis().caveats()).isEmpty();
    }

    @Test
    void aLostValueArrivesLateAndIsNoStaler() {
        losingTick32().change(7, "Health").at(48).change(7, "Health");

        assertThat(barrels().stalenessSeconds().max()).isZero();
        assertThat(barrels().arrivalSeconds().count()).isEqualTo(2);
        assertThat(barrels().arrivalSeconds().min()).isEqualTo(2 * TICK);
        assertThat(barrels().arrivalSeconds().max()).isEqualTo(7 * TICK);
        assertThat(analysis().totals().get(Counter.PACKETS_LOST)).isEqualTo(1);
        assertThat(barrels().counts().get(Counter.RESENT_BITS)).isEqualTo(86);
        assertThat(barrels().counts().bunchBits()).isEqualTo(181 + 3 * 86);
        assertThat(analysis().caveats()).singleElement().asString().contains("drawn from the seed");
    }

    @Test
    void aRepairAfterAnAbsenceIsNoArrivalDelay() {
        losingTick32().with("RelevantTimeout=0").at(0).place(8, "Barrel", 100, 0);
        match.at(32).change(8, "Health").at(33).move(8, 90_000, 0).at(60).move(8, 100, 0);

        assertThat(barrels().counts().get(Counter.RESENT_BITS)).isEqualTo(86);
        assertThat(barrels().arrivalSeconds().count()).isZero();
    }

    @Test
    void aResentCallCostsItsClassAndItsActor() {
        losingTick32().rpc(7, "Explode");
        RpcStats explode = barrels().rpcs().get(0);

        assertThat(barrels().counts().get(Counter.RESENT_BITS)).isEqualTo(103);
        assertThat(barrels().counts().bunchBits()).isEqualTo(181 + 2 * 103);
        assertThat(analysis().costliestActors().get(0).bunchBits()).isEqualTo(181 + 2 * 103);
        assertThat(List.of(explode.delivered(), explode.heldUp(), explode.bits()))
                .containsExactly(1L, 1L, 47L);
        assertThat(barrels().longestHoldUpSeconds()).isEqualTo(5 * TICK);
    }

    @Test
    void aLostCallIsPaidForAndNotDelivered() {
        losingTick32().change(7, "Health").rpc(7, "Spark").tearOff(7);
        RpcStats spark = barrels().rpcs().get(0);

        assertThat(List.of(spark.delivered(), spark.noticeable(Miss.PACKET_LOST), spark.bits()))
                .containsExactly(0L, 1L, 47L);
        assertThat(analysis().totals().get(Counter.VALUES_NEVER_REPAIRED)).isEqualTo(1);
    }

    @Test
    void lagThatVariesIsFollowedTickByTick() {
        match.with("PktLagMin=100", "PktLagMax=200").during(32, 600, each -> each.change(7, "Health"));

        assertThat(barrels().arrivalSeconds().count())
                .isEqualTo(barrels().stalenessSeconds().count());
        assertThat(barrels().arrivalSeconds().min()).isCloseTo(6 * TICK, within(0.001));
        assertThat(barrels().arrivalSeconds().max()).isCloseTo(9 * TICK, within(0.001));
    }

    @Test
    void theEnginesLostPacketsAreSetAgainstTheModelsOverTheSameSpans() {
        losingTick32().change(7, "Health").at(40).measured(1, 100, -1, 3).at(60).measured(1, 100, -1, 1);

        assertThat(analysis().calibration().packetsLost()).isEqualTo(new Calibration.PacketsLost(4, 1));
    }

    @Test
    void aSpanWhoseLostPacketsWereNotCountedIsLeftOutOfBothSides() {
        losingTick32().change(7, "Health").at(40).measured(1, 100, -1, EventSink.NOT_COUNTED);
        assertThat(analysis().calibration().packetsLost()).isNull();

        match.at(60).measured(1, 100, -1, 2);
        assertThat(analysis().calibration().packetsLost()).isEqualTo(new Calibration.PacketsLost(2, 0));
    }

    private Match losingTick32() {
        return match.with("Model.OutageAtSeconds=1", "Model.OutageMs=31");
    }

    private ClassStats barrels() {
        return analysis().classes().get(0);
    }

    private Analysis analysis() {
        Run run = new Run(match.layers(), Window.WHOLE, 1, 1);
        try (Analyzer analyzer = new Analyzer("test", match.session(), run, Rows.NONE, List.of())) {
            match.playInto(analyzer.sink());
            return analyzer.result();
        }
    }
}
