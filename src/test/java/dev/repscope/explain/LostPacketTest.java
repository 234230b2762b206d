package dev.repscope.explain;

import static dev.repscope.explain.Asked.barrels;
import static dev.repscope.explain.Asked.life;
import static dev.repscope.explain.Asked.moment;
import static dev.repscope.testing.Fields.frequency;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Caveats;
import dev.repscope.event.ActorFields;
import dev.repscope.testing.Match;
import java.util.List;
import org.junit.jupiter.api.Test;

/** At 32 Hz with two ticks each way. The packet of tick 32, at 1 s, is lost, and its NAK comes in tick 37. */
class LostPacketTest {
    @Test
    void aLostValueIsFollowedToItsArrival() {
        Asked asked = life(near().change(7, "Health").until(64));

        assertThat(asked.text())
                .contains("Health was delayed by packet loss: sent at 1.00 s in a packet that was lost;"
                        + " sent again at 1.16 s; arrived at 1.22 s.");
        assertThat(asked.each("incidents", "event", "seconds", "until")).containsExactly("packet-loss 1 1.21875");
    }

    @Test
    void untilThenTheClientIsStaleThoughTheValueWasSent() {
        Asked asked = moment(near().change(7, "Health").until(64), 1.1);

        assertThat(asked.at("/copy")).isEqualTo("stale");
        assertThat(asked.text())
                .contains("Stale on the client since 1.00 s: Health was sent at 1.00 s in a packet that was lost");
        assertThat(asked.suggested()).isEmpty();
        assertThat(moment(near().change(7, "Health").until(64), 1.2).at("/copy"))
                .isEqualTo("current");
    }

    @Test
    void aNewerValueMakesItGood() {
        assertThat(life(near().change(7, "Health").at(33).change(7, "Health").until(64))
                        .text())
                .contains("a newer value was sent at 1.03 s; arrived at 1.09 s");
    }

    @Test
    void aSlowActorRepairsSlowlyAndAHigherFrequencyHelps() {
        Match match = near(frequency(0.5)).change(7, "Health").force(7).until(128);

        Asked asked = moment(match, 2);

        assertThat(asked.suggested()).singleElement().asString().startsWith("Barrel:NetUpdateFrequency=");
        assertThat(asked.at("/fix/proven")).as(asked.text()).isEqualTo("true");
    }

    @Test
    void aLostOpeningDelaysBeginPlay() {
        Match match =
                losingTick32().spawn(7, "Barrel", 100, 0).change(7, "Health").until(64);

        assertThat(life(match).each("events", "event", "seconds")).containsExactly("begin-play 1.15625");
        assertThat(moment(match, 1.1).text())
                .contains("Not on the client: its opening was sent at 1.00 s in a packet that was lost");
        assertThat(moment(match, 1.2).at("/copy")).isEqualTo("current");
    }

    @Test
    void aLostCloseDelaysEndPlay() {
        Match match = near().destroy(7).until(64);

        assertThat(life(match).each("events", "event", "seconds")).endsWith("end-play 1.15625");
        assertThat(life(match).each("incidents", "event", "until")).containsExactly("packet-loss 1.21875");
        assertThat(moment(match, 1.1).text()).contains("Still on the client", "its close was sent at 1.00 s");
    }

    @Test
    void callsAreLostOrHeldUp() {
        Match match = near().rpc(7, "Spark").rpc(7, "Explode").at(33).rpc(7, "Explode");

        assertThat(life(match.until(64)).text())
                .contains("Spark missed (packet-lost): sent at 1.00 s in a packet that was lost; an unreliable call is")
                .contains("Explode was delayed by packet loss, 2 times", "sent again at 1.16 s; arrived at 1.22 s");
    }

    @Test
    void aLastValueBeforeATearOffStaysLost() {
        Asked asked = moment(near().change(7, "Health").tearOff(7).until(128), 3);

        assertThat(asked.at("/copy")).isEqualTo("stale");
        assertThat(asked.text())
                .contains("Health was sent at 1.00 s in a packet that was lost", "a reliable multicast");
    }

    @Test
    void anOutageSilencesAndThenDropsTheClient() {
        Match match = near().with("Model.OutageMs=9000", "ConnectionTimeout=3").until(160);

        assertThat(moment(match, 3).text()).contains("heard nothing from the client for 1.5 s");
        assertThat(moment(match, 4.5).text()).contains("timed out at 4.06 s");
    }

    @Test
    void anAnswerThatRestsOnALossSaysThatLossesAreDrawn() {
        Match value = near().change(7, "Health").until(64);
        Match call = near().rpc(7, "Spark").until(64);

        assertThat(List.of(
                        life(value),
                        moment(value, 1.1),
                        life(call),
                        Asked.of(call, new Question("7", null, null, null)),
                        Asked.of(call, new Question(null, "1", null, 1.0))))
                .allSatisfy(asked -> assertThat(asked.text()).contains(Caveats.LOSSES_ARE_DRAWN));
        assertThat(moment(value, 0.5).text()).doesNotContain(Caveats.LOSSES_ARE_DRAWN);
    }

    private static Match near(ActorFields... fields) {
        return losingTick32().at(0).spawn(7, "Barrel", 100, 0, fields).at(32);
    }

    private static Match losingTick32() {
        return barrels().with("Model.OutageAtSeconds=1", "Model.OutageMs=31").at(32);
    }
}
