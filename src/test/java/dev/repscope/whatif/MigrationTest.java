package dev.repscope.whatif;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Counter;
import dev.repscope.analysis.MigrationHazard;
import dev.repscope.findings.Finding;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import dev.repscope.traffic.Hazard;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One match under two replication systems. */
class MigrationTest {
    private final Match match = Match.atRate(30)
            .declare(Blueprint.actor("Crate").property("Health"))
            .declare(Blueprint.actor("Trap").property("Health"))
            .spawn(100, "PlayerController", 0, 0)
            .join(1, 100);

    @ParameterizedTest
    @ValueSource(strings = {"Graph", "Iris"})
    void aHiddenActorThatWouldGoToEveryoneIsListedWithItsCount(String system) {
        WhatIfs.busy(match, "Crate", 10, 2, 500, 60);
        WhatIfs.busy(match, "Trap", 20, 3, 500, 60).with("Trap:bHidden=true", "Trap:collision=false");

        assertThat(WhatIfs.compare(match, "Replication=" + system).hazards())
                .containsExactly(new MigrationHazard(Hazard.SENT_TO_EVERYONE, "Trap", 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Graph", "Iris"})
    void aPlainMatchHasNoHazard(String system) {
        WhatIfs.busy(match, "Crate", 10, 2, 500, 60);

        assertThat(WhatIfs.compare(match, "Replication=" + system).hazards()).isEmpty();
    }

    @Test
    void whatNoNodeSendsIsNoSaving() {
        WhatIfs.busy(match, "Crate", 10, 20, 500, 60);

        Comparison comparison = WhatIfs.compare(match, "Replication=Graph", "Crate:GraphNode=NotRouted");

        assertThat(comparison.hazards()).containsExactly(new MigrationHazard(Hazard.NOT_ROUTED, "Crate", 20));
        assertThat(comparison.total(Measure.BYTES).share()).isLessThan(-0.5);
        assertThat(comparison.rowOf(comparison.total(Measure.BYTES))).endsWith("no saving: Crate would not be sent");
    }

    @Test
    void norIsItWithinOneSystem() {
        WhatIfs.busy(match, "Crate", 10, 20, 500, 60).with("Replication=Graph");

        Comparison comparison = WhatIfs.compare(match, "Crate:GraphNode=NotRouted");

        assertThat(comparison.hazards()).containsExactly(new MigrationHazard(Hazard.NOT_ROUTED, "Crate", 20));
        assertThat(comparison.rowOf(comparison.total(Measure.BYTES))).endsWith("no saving: Crate would not be sent");
    }

    @Test
    void evaluationsUnderIrisAreNotJudgedAgainstThoseOfChannels() {
        WhatIfs.busy(match, "Crate", 10, 20, 500, 60).with("Crate:NetUpdateFrequency=10");

        Comparison iris = WhatIfs.compare(match, "Replication=Iris");
        Comparison graph = WhatIfs.compare(match, "Replication=Graph", "Crate:ReplicationPeriodFrame=30");

        assertThat(iris.verdictOf(iris.total(Measure.EVALUATIONS))).isEqualTo("counted differently");
        assertThat(graph.verdictOf(graph.total(Measure.EVALUATIONS))).isEqualTo("better");
    }

    @Test
    void aSettingUnderOneSystemIsNoMigration() {
        WhatIfs.busy(match, "Trap", 20, 3, 500, 60)
                .with("Replication=Iris", "Trap:bHidden=true", "Trap:collision=false");

        assertThat(WhatIfs.compare(match, "Trap:NetUpdateFrequency=5").hazards())
                .isEmpty();
    }

    /** It is out of range for 7 s in every 10, which each system's own grace period can be stretched over. */
    @ParameterizedTest
    @ValueSource(strings = {"Default", "Graph", "Iris"})
    void eachSuggestionAgainstChurnEndsItUnderThatSystem(String system) {
        match.with("Replication=" + system).spawn(7, "Crate", 500, 0);
        for (int round = 0; round < 5; round++) {
            match.at(300 * round + 90).move(7, 16_000, 0).at(300 * round + 300).move(7, 500, 0);
        }
        match.until(1600);

        Finding churn = WhatIfs.replay(match).diagnosis().findings().stream()
                .filter(finding -> finding.id().equals("channel-churn"))
                .findFirst()
                .orElseThrow();

        assertThat(churn.suggestions())
                .hasSize(2)
                .allSatisfy(suggestion -> assertThat(WhatIfs.replay(match, suggestion)
                                .analysis()
                                .totals()
                                .get(Counter.REOPENS))
                        .as(suggestion)
                        .isZero());
    }

    @Test
    void aSweepOverSystemsNamesTheirHazards() {
        WhatIfs.busy(match, "Trap", 20, 3, 500, 60).with("Trap:bHidden=true", "Trap:collision=false");

        Sweep sweep = Sweep.of(
                WhatIfs.replaysOf(match), WhatIfs.runOf(match), List.of(Axis.parse("Replication=Default,Graph,Iris")));

        assertThat(sweep.caveats())
                .filteredOn(caveat -> caveat.contains("sent-to-everyone"))
                .hasSize(2);
    }
}
