package dev.repscope.analysis;

import static dev.repscope.whatif.WhatIfs.busy;
import static dev.repscope.whatif.WhatIfs.runOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.repscope.analysis.cost.Step;
import dev.repscope.event.EventSource;
import dev.repscope.event.View;
import dev.repscope.scenario.Scenario;
import dev.repscope.testing.Analyses;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import dev.repscope.traffic.Miss;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SampleTest {
    private static Map<Long, Double> stays(int connections, LongToDoubleFunction seconds) {
        return LongStream.range(0, connections).boxed().collect(Collectors.toMap(id -> id, seconds::applyAsDouble));
    }

    /** Six connections that are all sent the same. */
    private static Match sixAlike() {
        Match match =
                Match.exact().declare(Blueprint.actor("Npc").property("Health").reliableClient("Tell", 8));
        LongStream.rangeClosed(1, 6).forEach(match::join);
        return busy(match, "Npc", 10, 5, 500, 60);
    }

    @Test
    void everyConnectionHasTheSameChance() {
        Map<Long, Long> draws = LongStream.range(0, 2000)
                .boxed()
                .flatMap(seed -> Sample.draw(3, stays(10, id -> 1.0 + id), seed).orElseThrow().ids().stream())
                .collect(Collectors.groupingBy(id -> id, Collectors.counting()));

        // 600 each, with a standard deviation of 20.
        assertThat(draws).hasSize(10);
        assertThat(draws.values()).allSatisfy(count -> assertThat(count).isBetween(520L, 680L));
    }

    @Test
    void everySampleHasItsShareOfTheShortStays() {
        for (long seed = 0; seed < 50; seed++) {
            Sample sample =
                    Sample.draw(4, stays(20, id -> id < 5 ? 10 : 100), seed).orElseThrow();

            assertThat(sample.ids()).hasSize(4).filteredOn(id -> id < 5).hasSize(1);
            assertThat(sample.scale()).isEqualTo(5);
        }
    }

    @Test
    void aFailedJoinTakesNoPlaceInASample() {
        for (long seed = 0; seed < 50; seed++) {
            Sample sample =
                    Sample.draw(4, stays(6, id -> id == 0 ? 1 : 100), seed).orElseThrow();

            assertThat(sample.ids()).hasSize(4).doesNotContain(0L);
            assertThat(sample.scale()).isEqualTo(501.0 / 400);
        }
        assertThat(Sample.draw(2, stays(3, id -> id == 0 ? 1e4 : 1), 1)
                        .orElseThrow()
                        .ids())
                .hasSize(2)
                .contains(0L);
    }

    @Test
    void theIntervalIsStudentsWithRoomForOneException() {
        Sample sample = new Sample(Set.of(1L, 2L, 3L), 12, 4);

        Sample.Interval mean = sample.ratio(new double[] {90, 100, 110}, new double[] {1, 1, 1});

        // s = 10, so the standard error is 10 / sqrt(3) * sqrt(1 - 3 / 12) = 5. With 2 degrees of freedom t is 4.303.
        assertThat(mean.value()).isEqualTo(100);
        assertThat(mean.high()).isCloseTo(100 + 4.303 * 5 + 100.0 / 12, within(0.01));
        assertThat(mean.low()).isCloseTo(100 - 4.303 * 5 - 100.0 / 12, within(0.01));
    }

    @Test
    void oneConnectionGivesNoInterval() {
        Sample.Interval mean = Analyses.of(sixAlike(), runOf(sixAlike()).sampling(1))
                .estimatedMean()
                .orElseThrow();

        assertThat(mean.value()).isPositive();
        assertThat(mean.spell(Double::toString)).isEqualTo("95% interval unknown");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Replication=Default", "Replication=Graph", "Replication=Iris"})
    void connectionsThatAreAlikeScaleUpToTheExactResult(String system) {
        Match match = sixAlike();
        Analysis exact = Analyses.of(match, runOf(match, system));

        Analysis sampled = Analyses.of(match, runOf(match, system).sampling(2));

        assertThat(sampled.connections()).hasSize(2);
        assertThat(sampled.scaledUp(sampled.totals()).byPath())
                .isEqualTo(exact.totals().byPath());
        assertThat(sampled.server().bytesPerSecond()).isCloseTo(exact.server().bytesPerSecond(), within(1e-6));
        for (Step step : Step.values()) {
            assertThat(sampled.server().work().get(step))
                    .as(step.id())
                    .isCloseTo(exact.server().work().get(step), within(1e-9));
        }
    }

    @Test
    void aCallForNoConnectionIsNotScaledUp() {
        Match match = sixAlike().at(5).rpc(10, "Tell");

        Analysis sampled = Analyses.of(match, runOf(match).sampling(2));

        Counts totals = sampled.scaledUp(sampled.totals());
        assertThat(totals.rpcsMissed(Miss.NO_OWNING_CONNECTION)).isEqualTo(1);
        assertThat(totals.get(Counter.NOTICEABLE_MISSES)).isEqualTo(1);
    }

    @Test
    void aListenServerSharesItsBandwidthAmongAllPlayers() {
        Match match = sixAlike().with("ListenServer=true", "TotalNetBandwidth=36000", "MaxDynamicBandwidth=20000");

        Analysis sampled = Analyses.of(match, runOf(match).sampling(2));

        assertThat(sampled.connections().get(0).limitBytes().at(1)).isEqualTo(6000);
    }

    @Test
    void onlyThoseInTheWindowAreDrawn() {
        Match match = sixAlike().at(10).disconnect(1).disconnect(2).disconnect(3);
        Run late = runOf(match).within(new Window(1, 2));

        assertThat(Analyses.of(match, late.sampling(2)).sample().ids())
                .hasSize(2)
                .isSubsetOf(4L, 5L, 6L);
        assertThat(Analyses.of(match, late.sampling(3)).sample()).isNull();
    }

    @Test
    void aSampleIsDrawnFromThePlayersThatTheRunWants() {
        Analysis sampled =
                Analyses.of(sixAlike(), runOf(sixAlike(), "Players=12").sampling(8));

        assertThat(sampled.sample().label()).isEqualTo("8 of 12 connections");
        assertThat(sampled.connections()).hasSize(8);
    }

    @Test
    void underIrisTheServersTimeLeavesRoomForWhatOnlyOthersHaveInScope() {
        Match match = Match.exact().declare(Blueprint.actor("Npc").property("Health"));
        for (int player = 1; player <= 4; player++) {
            match.at(0).join(player).camera(player, player * 1e5, 0);
            busy(match, "Npc", 100 * player, 20, player * 1e5, 30);
        }
        Analysis exact = Analyses.of(match, runOf(match, "Replication=Iris"));

        Analysis sampled = Analyses.of(match, runOf(match, "Replication=Iris").sampling(1));

        assertThat(sampled.server().replicationMs().high())
                .isCloseTo(exact.server().replicationMs().high(), within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Replication=Default", "Replication=Graph", "Replication=Iris"})
    void inTheArenaASampledConnectionIsSentAboutWhatItIsAmongAll(String system) {
        EventSource arena = Scenario.ARENA.source(6, Scenario.DEFAULT_SEED);
        Analysis exact = Analyses.of(arena, Run.DEFAULT.with(system));

        Analysis sampled = Analyses.of(arena, Run.DEFAULT.with(system).sampling(4));

        Map<Long, Long> bytes = exact.connections().stream()
                .collect(Collectors.toMap(
                        ConnectionStats::id, each -> each.counts().get(Counter.BYTES)));
        assertThat(sampled.connections())
                .hasSize(4)
                .allSatisfy(each -> assertThat(each.counts().get(Counter.BYTES))
                        .isCloseTo(bytes.get(each.id()), withinPercentage(2)));
        Sample.Interval mean = sampled.estimatedMean().orElseThrow();
        assertThat(exact.bytesPerConnectionSecond()).isBetween(mean.low(), mean.high());
    }

    /** Two cameras at the origin, and props at 10 Hz a kilometre away. */
    private static Match distantProps(int count) {
        Match match = Match.atRate(30)
                .declare(Blueprint.actor("Prop").with(Fields.frequency(10)).property("Health"))
                .join(1)
                .join(2);
        LongStream.range(10, 10 + count).forEach(id -> match.spawn(id, "Prop", 1e5, 0));
        return match;
    }

    @Test
    void distantActorsAreConsideredAtTheirMeanRate() {
        Match match = distantProps(200).until(600);

        Analysis sampled = Analyses.of(match, runOf(match).sampling(1));

        assertThat(sampled.classes().get(0).preReplications())
                .isCloseTo(Analyses.of(match).classes().get(0).preReplications(), withinPercentage(1));
    }

    @Test
    void aDistantActorIsSentWithinItsPeriodHoweverItBecomesRelevant() {
        List<Consumer<Match>> ways = List.of(
                match -> match.move(10, 0, 0),
                match -> match.camera(1, 1e5, 0).camera(2, 1e5, 0),
                match -> match.set(10, Fields.ALWAYS_RELEVANT),
                match -> match.set(10, Fields.cullDistance(2e5)),
                match -> LongStream.of(1, 2).forEach(id -> match.view(id, View.of(10))));
        for (Consumer<Match> way : ways) {
            Match match = distantProps(1).during(100, 100, way).until(104);

            assertThat(Analyses.of(match, runOf(match).sampling(1)).totals().get(Counter.OPENS))
                    .as("way %d", ways.indexOf(way))
                    .isEqualTo(1);
        }
    }

    @Test
    void aDistantActorAndACameraThatApproachEachOtherMeetOnTime() {
        // They close in by 10 m in a tick, and are within the cull distance of 150 m from tick 186.
        Match match = distantProps(1).until(189);
        for (int step = 1; step < 89; step++) {
            match.at(100 + step)
                    .move(10, 1e5 - 500 * step, 0)
                    .camera(1, 500 * step, 0)
                    .camera(2, 500 * step, 0);
        }

        assertThat(Analyses.of(match, runOf(match).sampling(1)).totals().get(Counter.OPENS))
                .isEqualTo(1);
    }

    @Test
    void aForcedUpdateOfADistantActorIsNotPutOff() {
        for (long seed = 1; seed <= 10; seed++) {
            Match match = distantProps(1).at(100).move(10, 0, 0).force(10).until(100);
            Run run = new Run(match.layers(), Window.WHOLE, seed, 1).sampling(1);

            assertThat(Analyses.of(match, run).totals().get(Counter.OPENS)).isEqualTo(1);
        }
    }
}
