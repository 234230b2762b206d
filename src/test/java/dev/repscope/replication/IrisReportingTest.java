package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.FAR;
import static dev.repscope.replication.IrisCases.THING;
import static dev.repscope.replication.IrisCases.thingAt;
import static dev.repscope.replication.IrisCases.world;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.GameOverride;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.Hazard;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Ranking;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What Iris tells its observers besides what it sends. */
class IrisReportingTest {

    @Test
    void stalenessRunsFromTheOldestChangeToItsSending() {
        Match match = thingAt(12_000, Fields.frequency(7.5)).during(100, 121, tick -> tick.change(THING, "Health"));

        // The change of tick 109 missed the poll of 108, and left at 121.
        assertThat(Heard.of(match).waitedTicks).containsExactly(9L, 12L);
    }

    @Test
    void aTraceSaysWhatAPairIsWaitingFor() {
        Heard heard = Heard.of(world().spawn(THING, "Thing", 12_000, 0)
                .at(101)
                .change(THING, "Health")
                .until(111));

        assertThat(heard.decisions)
                .startsWith(
                        Decision.SENT,
                        Decision.AWAITING_ACK,
                        Decision.AWAITING_ACK,
                        Decision.AWAITING_ACK,
                        Decision.ACCUMULATING)
                .endsWith(Decision.ACCUMULATING, Decision.SENT, Decision.NOTHING_TO_SEND);
        assertThat(heard.rankings.get(3).rank()).isZero();
        assertThat(heard.rankings.get(3).terms().formula())
                .contains("0.2 accumulated + 0.1 in this tick from the sphere");
        assertThat(heard.server
                        .profile()
                        .words()
                        .priorityValue()
                        .applyAsDouble(heard.rankings.get(3).priority()))
                .isEqualTo(0.3);
    }

    @Test
    void absencesAreMeasuredAgainstHysteresis() {
        Supplier<Match> leaving = () -> thingAt(1_000).at(101).camera(A, FAR, 0);

        assertThat(Heard.of(leaving.get().at(105).camera(A, 0, 0)).absences).containsExactly("survived 5");
        assertThat(Heard.of(leaving.get().at(109).camera(A, 0, 0)).absences).containsExactly("near miss", "survived 9");
        assertThat(Heard.of(leaving.get().at(120).camera(A, 0, 0)).absences).containsExactly("respawned 20");
    }

    @Test
    void anOrdinaryActorMeetsNoHazard() {
        Match match = thingAt(1_000)
                .rpc(THING, "Explode")
                .at(101)
                .camera(A, FAR, 0)
                .at(120)
                .rpc(THING, "Explode");

        assertThat(Heard.of(match).hazards).isEmpty();
    }

    @Test
    void eachHazardIsToldWhenItBefalls() {
        GameOverride irrelevant = Cases.relevant(GameOverride.Edit.to(false));

        assertThat(Heard.of(thingAt(1_000).with("Thing:IrisFilter=NotRouted")).hazards)
                .containsExactly(Hazard.NOT_ROUTED);
        assertThat(Heard.of(thingAt(1_000, Fields.HIDDEN, Fields.NO_COLLISION)).hazards)
                .containsExactly(Hazard.SENT_TO_EVERYONE);
        assertThat(Heard.of(thingAt(1_000).times(2, match -> match.event(sink -> sink.override(THING, A, irrelevant))))
                        .hazards)
                .containsExactly(Hazard.OVERRIDE_IGNORED);
        assertThat(Heard.of(thingAt(12_000).rpc(THING, "Explode").until(120)).hazards)
                .containsExactly(Hazard.RPC_DELAYED);
        assertThat(Heard.of(thingAt(1_000)
                                .camera(A, FAR, 0)
                                .at(105)
                                .rpc(THING, "Explode")
                                .until(120))
                        .hazards)
                .containsExactly(Hazard.RELIABLE_RPC_LOST);
        assertThat(Heard.of(thingAt(1_000, Fields.DORMANT).camera(A, FAR, 0).until(120)).hazards)
                .containsExactly(Hazard.DORMANT_DESTROYED);
        assertThat(Heard.of(thingAt(1_000, Fields.TEMPORARY)).hazards).containsExactly(Hazard.TEMPORARY_IGNORED);
    }

    @Test
    void anObjectThatHidesWhileAClientHoldsItIsAHazardOnce() {
        Match match = thingAt(1_000).during(101, 102, tick -> tick.set(THING, Fields.HIDDEN, Fields.NO_COLLISION));

        assertThat(Heard.of(match).hazards).containsExactly(Hazard.SENT_TO_EVERYONE);
    }

    @Test
    void oneThatHidesAndLeavesForAPoolIsNot() {
        Match match = thingAt(1_000)
                .at(101)
                .set(THING, Fields.HIDDEN, Fields.NO_COLLISION)
                .move(THING, FAR, 0);

        assertThat(Heard.of(match.until(120)).hazards).isEmpty();
    }

    @Test
    void ownerRelevancyWithNoOwnerReachesEveryone() {
        assertThat(Heard.of(thingAt(FAR, Fields.OWNER_RELEVANCY)).hazards).containsExactly(Hazard.SENT_TO_EVERYONE);
    }

    @Test
    void thePacketLimitBindsOnlyWhereTheCreditCoversIt() {
        Explanations rules = Heard.of(thingAt(1_000)).server.explanations();

        assertThat(rules.packetLimit(3 * 7_616 - 1)).isZero();
        assertThat(rules.packetLimit(3 * 7_616)).isEqualTo(3);
    }

    @Test
    void aClassIsExplainedByItsFilterAndItsGrace() {
        Heard heard = Heard.of(thingAt(6_000, Fields.frequency(10)));
        Actor thing = heard.server.actors().get(0);
        Explanations rules = heard.server.explanations();

        assertThat(rules.routeOf(thing.type())).isEqualTo(new Explanations.Route("IrisFilter", "Spatial", ""));
        assertThat(rules.graceSeconds(thing.type()) * 30).isEqualTo(10);
        assertThat(String.join(" ", rules.placementOf(thing, heard.connection)))
                .contains("within 150 m", "10 ticks", "priority of 0.6", "every 3 ticks");
    }

    /** For a match with one connection. */
    private static final class Heard implements MatchObserver, ConnectionObserver {
        final List<Long> waitedTicks = new ArrayList<>();
        final List<Decision> decisions = new ArrayList<>();
        final List<Ranking> rankings = new ArrayList<>();
        final List<String> absences = new ArrayList<>();
        final List<Hazard> hazards = new ArrayList<>();
        Server server;
        Connection connection;

        static Heard of(Match match) {
            Heard heard = new Heard();
            try (Server server = new Server(match.session(), match.layers().resolve(match.session()), 1, 1, heard)) {
                heard.server = server;
                match.playInto(server);
            }
            return heard;
        }

        @Override
        public ConnectionObserver connected(Connection connected) {
            connection = connected;
            return this;
        }

        @Override
        public boolean traces(Actor actor) {
            return true;
        }

        @Override
        public void hazard(Hazard hazard, Actor actor) {
            hazards.add(hazard);
        }

        @Override
        public void sent(Batch batch) {
            for (int number = 0; number < batch.propertyCount(); number++) {
                waitedTicks.add(Math.round(30 * batch.property(number).waitedSeconds()));
            }
        }

        @Override
        public void decided(Actor actor, Decision decision) {
            decisions.add(decision);
        }

        @Override
        public void ranked(Actor actor, Ranking ranking) {
            rankings.add(ranking);
        }

        @Override
        public void nearMiss(Channel channel) {
            absences.add("near miss");
        }

        @Override
        public void absenceEnded(Channel channel, double seconds, boolean respawned) {
            absences.add((respawned ? "respawned " : "survived ") + Math.round(30 * seconds));
        }
    }
}
