package dev.repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ConnectionStats;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.testing.Analyses;
import dev.repscope.testing.Match;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SampledWorldsTest {
    /** The others still own actors, get calls, change their links and levels, and leave. */
    @Property(tries = 150)
    void anyWorldCanBeReplayedForOneConnection(@ForAll(supplier = Worlds.AnyLink.class) RandomWorld world) {
        Match match = world.match();
        Run run = new Run(match.layers(), Window.WHOLE, world.seed(), 1).sampling(1);

        Analysis analysis = Analyses.of(match, run);

        if (analysis.sample() != null) {
            assertThat(analysis.connections())
                    .map(ConnectionStats::id)
                    .hasSameElementsAs(analysis.sample().ids());
        }
        assertThat(Analyses.of(match, run.onThreads(2)).totals().byPath())
                .isEqualTo(analysis.totals().byPath());
    }
}
