package dev.repscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.repscope.analysis.cost.MsRange;
import dev.repscope.analysis.cost.ServerCost;
import dev.repscope.analysis.cost.Step;
import dev.repscope.analysis.cost.Timing;
import dev.repscope.analysis.cost.Work;
import dev.repscope.testing.Analyses;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.Set;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class ServerCostTest {
    private static final Offset<Double> ROUNDING = within(1e-9);

    /** Four seconds at 32 Hz. Two players see 3 crates, due in every tick; 5 far rocks are due once a second. */
    private static Match yard(String... settings) {
        Match match = Match.exact()
                .with(settings)
                .declare(Blueprint.actor("Crate"))
                .declare(Blueprint.actor("Rock").with(Fields.frequency(1.01)))
                .join(1)
                .join(2);
        for (int id = 1; id <= 8; id++) {
            match.spawn(id, id <= 3 ? "Crate" : "Rock", id <= 3 ? 100 : 900_000, 0);
        }
        return match.until(127);
    }

    /** The real server takes 2 ms a tick, and says so once a second. */
    private static Match measuredYard(String... settings) {
        Match match = yard(settings);
        for (int tick = 31; tick <= 127; tick += 32) {
            match.at(tick).measuredReplication(64);
        }
        return match;
    }

    private static Run run(Match match, Window window) {
        return new Run(match.layers(), window, 1, 1);
    }

    @Test
    void farActorsCostTheServerThoughNoneIsEvaluated() {
        Match match = yard();
        Analysis analysis = Analyses.of(match, run(match, new Window(2, 4)));
        ServerCost cost = analysis.server();

        double considered = 3 + 5 / 32.0;
        assertThat(cost.work().get(Step.CONSIDERED_ACTOR)).isEqualTo(considered);
        assertThat(cost.work().get(Step.IDLE_ACTOR)).isEqualTo(8 - considered);
        assertThat(cost.work().get(Step.CONSIDERED_PAIR)).isEqualTo(2 * considered);
        assertThat(cost.work().get(Step.EMPTY_EVALUATION)).isEqualTo(6);
        assertThat(cost.work().get(Step.CONNECTION)).isEqualTo(2);
        double fixedMicros = (8 - considered) * 0.13 + 2 * 45;
        assertThat(1000 * cost.replicationMs().low())
                .isCloseTo(fixedMicros + considered * (0.3 + 2 * 0.09) + 6 * 1.8, ROUNDING);
        assertThat(1000 * cost.replicationMs().high())
                .isCloseTo(fixedMicros + considered * (0.8 + 2 * 0.26) + 6 * 2.4, ROUNDING);
    }

    @Test
    void theClassesAndTheConnectionsMakeUpTheWhole() {
        ServerCost cost = Analyses.of(yard()).server();

        double ofClasses = cost.workByClass().keySet().stream()
                .mapToDouble(type -> cost.replicationMs(type).middle())
                .sum();

        assertThat(ofClasses + 2 * 0.045).isCloseTo(cost.replicationMs().middle(), ROUNDING);
    }

    @Test
    void eachSecondHasItsOwnWorkAlsoOnceAPlayerHasLeft() {
        ServerCost cost = Analyses.of(yard().at(64).disconnect(2)).server();

        assertThat(cost.seconds())
                .extracting(second ->
                        second.work().get(Step.EMPTY_EVALUATION) + second.work().get(Step.SENDING_EVALUATION))
                .containsExactly(6.0, 6.0, 3.0, 3.0);
        assertThat(cost.busyReplicationMs())
                .isEqualTo(cost.timing().of(cost.seconds().get(0).work()));
    }

    @Test
    void bandwidthIsForTheServersTimeAndAPlayerHourForThePlayers() {
        Analysis analysis = Analyses.of(yard().at(64).disconnect(2));
        double bytes = analysis.totals().get(Counter.BYTES);

        assertThat(analysis.server().bytesPerSecond()).isEqualTo(bytes / 4).isPositive();
        assertThat(analysis.server().gigabytesPerPlayerHour())
                .isCloseTo(analysis.bytesPerConnectionSecond() * 3600 / 1e9, within(1e-15));
    }

    @Test
    void aCapturesOwnTimeReplacesTheRange() {
        ServerCost cost = Analyses.of(measuredYard()).server();

        assertThat(cost.isScaled()).isTrue();
        assertThat(cost.replicationMs().low()).isCloseTo(2, ROUNDING);
        assertThat(cost.replicationMs().high()).isCloseTo(2, ROUNDING);
    }

    @Test
    void aWhatIfIsScaledByTheMatchAsRecordedAndNotPinnedToItsTime() {
        MsRange doubled = Analyses.of(measuredYard("Players=4")).server().replicationMs();

        // All doubles but considering the actors.
        assertThat(doubled.low()).isBetween(3.9, doubled.middle());
        assertThat(doubled.high()).isGreaterThan(doubled.middle()).isLessThan(4);
    }

    @Test
    void aReadingThatTheWindowCutsIsNotUsed() {
        Match match = yard().at(31).measuredReplication(3200).at(63).measuredReplication(64);

        ServerCost cost = Analyses.of(match, run(match, new Window(0.5, 2))).server();

        assertThat(((Timing.Measured) cost.timing()).measuredMs()).isEqualTo(2);
        assertThat(Analyses.of(match, run(match, new Window(2, 4))).server().isScaled())
                .isFalse();
    }

    @Test
    void aScaledRangeIsAllThatThePublishedRangesAllow() {
        Work measured = Work.of(step -> step == Step.EMPTY_EVALUATION || step == Step.SENDING_EVALUATION ? 1 : 0);

        MsRange sending = new Timing.Measured(measured, 1).of(measured.only(Step.SENDING_EVALUATION));

        assertThat(sending.low()).isCloseTo(4 / (4 + 2.4), ROUNDING);
        assertThat(sending.high()).isCloseTo(10 / (10 + 1.8), ROUNDING);
    }

    @Test
    void someConnectionsAreNotTheServer() {
        Match match = yard();

        Analysis analysis = Analyses.of(match, run(match, Window.WHOLE).counting(new CountedConnections(Set.of(2L))));

        assertThat(analysis.server()).isNull();
    }
}
