package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.PAWN;
import static dev.repscope.replication.Cases.THING;
import static dev.repscope.replication.Cases.newThing;
import static dev.repscope.replication.Cases.world;
import static dev.repscope.testing.Fields.frequency;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.repscope.event.View;
import dev.repscope.testing.Match;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.ServerView;
import java.util.DoubleSummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The periods that a system gives its observers are those at which it then sends. */
class ExplainedPeriodsTest {
    private static final long LAST_TICK = 400;

    @ParameterizedTest
    @ValueSource(doubles = {100, 32, 10, 2})
    void withoutTheRandomDelayAPeriodIsWholeTicks(double frequencyHz) {
        assertSentAsExplained(newThing(frequency(frequencyHz)).with("net.DisableRandomNetUpdateDelay=1"), THING);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Replication=Graph", "Replication=Iris"})
    void aSplitScreenPlayersViewTargetWaitsForNoBucketAndNoPriority(String system) {
        Match match = world().with(system, "Graph.FrequencyBuckets=3", "InnerPriority=0.2")
                .spawn(PAWN, "Hero", 1000, 0)
                .view(A, new View(1, null, null, PAWN, null));

        assertSentAsExplained(match, PAWN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Replication=Graph", "Replication=Iris"})
    void anyOtherActorDoes(String system) {
        assertSentAsExplained(newThing().with(system, "Graph.FrequencyBuckets=3", "InnerPriority=0.25"), THING);
    }

    @Test
    void anAdaptivePeriodWithNoMinimumIsBounded() {
        Match match = newThing().with("net.UseAdaptiveNetUpdateFrequency=1", "Thing:MinNetUpdateFrequency=0");
        // A send just short of the slow-down sets the longest period, which the next change then waits out.
        match.at(63).change(THING, "Health").at(66).change(THING, "Health");

        Sends sends = Sends.of(match.at(120).change(THING, "Health").until(LAST_TICK), THING);

        assertThat(sends.longestWaitSeconds).isBetween(1.2, sends.longestPeriodSeconds);
        assertThat(sends.longestPeriodSeconds).isLessThan(1.5);
    }

    private static void assertSentAsExplained(Match match, long actor) {
        Sends sends = Sends.of(match.during(1, LAST_TICK, tick -> tick.change(actor, "Health")), actor);

        assertThat(sends.gapsSeconds.getAverage()).isCloseTo(sends.meanPeriodSeconds, within(1e-9));
        assertThat(sends.longestWaitSeconds).isLessThanOrEqualTo(sends.longestPeriodSeconds);
    }

    /** The updates of one actor, once its opening is long past. */
    private static final class Sends implements MatchObserver, ConnectionObserver {
        private static final long SETTLED_TICK = 40;

        final DoubleSummaryStatistics gapsSeconds = new DoubleSummaryStatistics();
        double longestWaitSeconds;
        double meanPeriodSeconds;
        double longestPeriodSeconds;
        private double lastSeconds = Double.NaN;
        private long actor;
        private long firstTick;
        private ServerView server;

        static Sends of(Match match, long actor) {
            Sends sends = new Sends();
            sends.actor = actor;
            sends.firstTick = match.leadInTicks() + SETTLED_TICK;
            try (Server server = new Server(match.session(), match.layers().resolve(match.session()), 1, 1, sends)) {
                match.playInto(server);
            }
            return sends;
        }

        @Override
        public void started(ServerView started) {
            server = started;
        }

        @Override
        public ConnectionObserver connected(Connection connection) {
            return this;
        }

        @Override
        public void sent(Batch batch) {
            for (int number = 0; number < batch.propertyCount(); number++) {
                Bunch bunch = batch.property(number).bunch();
                if (bunch.actor().id() == actor && server.clock().tick() >= firstTick) {
                    add(bunch.channel(), batch.property(number).waitedSeconds());
                }
            }
        }

        private void add(Channel channel, double waitedSeconds) {
            if (!Double.isNaN(lastSeconds)) {
                gapsSeconds.accept(server.clock().since(lastSeconds));
            }
            lastSeconds = server.clock().seconds();
            longestWaitSeconds = Math.max(longestWaitSeconds, waitedSeconds);
            meanPeriodSeconds = server.explanations().meanPeriodSeconds(channel);
            longestPeriodSeconds = server.explanations().longestPeriodSeconds(channel);
        }
    }
}
