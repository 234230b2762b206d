package dev.repscope.analysis;

import dev.repscope.analysis.series.Gauge;
import dev.repscope.analysis.series.MatchSeries;
import dev.repscope.analysis.series.Metered;
import dev.repscope.analysis.series.SeriesTopic;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.List;

/**
 * Passes one connection's counts on to the match's series, step by step. What every evaluation adds to is
 * not counted again: it is read at each step's end. The rest waits here, since a turn may write nothing shared.
 */
@SuppressWarnings("EnumOrdinal") // The ordinals are details of series, which the page is given the names of.
final class StepRecorder {

    /** Fewer unacknowledged bunches are everyday traffic, whose actors are not worth their room on the page. */
    private static final int NOTABLE_BUFFER_USE = 4;

    /** One class's share. */
    private static final class ClassStep {
        final ActorType type;
        final Counts reported = new Counts();
        final DoubleArrayList popInsCm = new DoubleArrayList();

        long longestStarvation;
        long reliableBufferUse;

        ClassStep(ActorType type) {
            this.type = type;
        }
    }

    private final MatchSeries series;

    private final Clock clock;

    private final int number;
    private final ByClass<ClassStep> classes = new ByClass<>(ClassStep::new);

    private final List<Runnable> late = new ArrayList<>();
    private final Counts reportedTraffic = new Counts();
    private int second;

    /** {@code ordinal} is the connection's place among those that are counted, from 0. */
    StepRecorder(MatchSeries series, Clock clock, int ordinal) {
        this.series = series;

        this.clock = clock;

        this.number = ordinal + 1;
    }

    void poppedIn(ActorType type, double distanceCm) {
        classes.of(type).popInsCm.add(distanceCm);
    }

    /** A wait counts in the second of its last deferral. */
    void starved(Channel channel, double seconds) {
        ClassStep share = classes.of(channel.type());
        long millis = Distribution.millisOf(seconds);
        int deferredSecond = PerSecond.secondOf(channel.lastDeferredSeconds());
        boolean inThisStep = series.inOneStep(deferredSecond, PerSecond.secondOf(clock.seconds()));
        // A crowd ends millions of waits, and a look at the actor of each would miss the cache.
        if (inThisStep && Gauge.withActor(millis + 1, -1) <= share.longestStarvation) {
            return;
        }
        long peak = Gauge.withActor(millis, channel.actor().index());

        if (inThisStep) {
            share.longestStarvation = Math.max(share.longestStarvation, peak);
        } else {
            late.add(() ->
                    series.add(series.topicOf(share.type), Gauge.LONGEST_STARVATION, 0, deferredSecond, number, peak));
        }
    }

    void reliableBufferUsed(Channel channel, int unacknowledged) {
        ClassStep share = classes.of(channel.type());
        int actorIndex =
                unacknowledged < NOTABLE_BUFFER_USE ? -1 : channel.actor().index();
        share.reliableBufferUse = Math.max(share.reliableBufferUse, Gauge.withActor(unacknowledged, actorIndex));
    }

    // The rest is called between turns.

    void listed(MissedRpc miss) {
        addNoticeable(series, miss, number);
    }

    static void addNoticeable(MatchSeries series, MissedRpc miss, int connection) {
        Call call = miss.call();
        series.add(
                series.topicOf(call.actor().type(), call.rpc()),
                Counter.NOTICEABLE_MISSES,
                miss.reason().ordinal(),
                PerSecond.secondOf(call.seconds()),
                connection,
                1);
    }

    void absenceEnded(Absence absence) {
        series.add(
                series.topicOf(absence.back().actor().type()),
                Gauge.ABSENCES,
                absence.outcome().ordinal(),
                PerSecond.secondOf(absence.back().seconds()),
                number,
                1);
    }

    /** Reports all that has been counted since the last call as being of the step that holds the second {@code ended}. */
    void endStep(int ended, SendLane sends, Traffic traffic, ByClass<ClassTally> tallies, ByClass<ClassStats> totals) {
        second = ended;
        sends.drainTo(tallies, totals, this);
        traffic.flush(this);
        addGrowth(series.link(), traffic.counts(), reportedTraffic);
        tallies.all().forEach(this::endStep);

        late.forEach(Runnable::run);
        late.clear();
    }

    void addCalls(CallOutcomes outcomes) {
        SeriesTopic topic = series.topicOf(outcomes.first.actor().type(), outcomes.first.rpc());
        int called = outcomes.second;
        series.add(topic, Gauge.DELIVERED_BITS, 0, called, number, outcomes.bits);
        series.add(topic, Counter.RPCS_DELIVERED, 0, called, number, outcomes.delivered);
        series.add(topic, Gauge.DELAY_MICROS, 0, called, number, Math.round(1e6 * outcomes.delaySeconds));
        series.add(
                topic,
                Gauge.LONGEST_DELAY_MILLIS,
                0,
                called,
                number,
                Distribution.millisOf(outcomes.longestDelaySeconds));
        outcomes.forEachMiss(
                (reason, times) -> series.add(topic, Gauge.MISSES, reason.ordinal(), called, number, times));
    }

    /** For the step that is ending. */
    void addToLink(Gauge gauge, long value) {
        add(series.link(), gauge, 0, value);
    }

    /** For the step that is ending. */
    void addProperty(ActorType type, ActorType.Property property, long sends, long bits, double longestWaitSeconds) {
        SeriesTopic topic = series.topicOf(type, property);
        add(topic, Gauge.SENDS, 0, sends);
        add(topic, Gauge.SENT_BITS, 0, bits);
        add(topic, Gauge.LONGEST_WAIT_MILLIS, 0, Distribution.millisOf(longestWaitSeconds));
    }

    /** For the step that is ending. */
    void addWaits(ActorType type, long millis, long count) {
        add(series.topicOf(type), Gauge.STALENESS, Distribution.binOf(millis), count);
    }

    private void endStep(ClassTally tally) {
        ClassStep share = classes.of(tally.stats.type());
        SeriesTopic topic = series.topicOf(share.type);
        addGrowth(topic, tally.counts, share.reported);
        add(topic, Gauge.RELEVANCY_CLOSES, 0, tally.counts.takeGrowth(share.reported, CloseReason.RELEVANCY));
        add(topic, Gauge.DORMANCY_CLOSES, 0, tally.counts.takeGrowth(share.reported, CloseReason.DORMANCY));
        add(topic, Gauge.LONGEST_STARVATION, 0, share.longestStarvation);
        add(topic, Gauge.RELIABLE_BUFFER_USE, 0, share.reliableBufferUse);
        for (int i = 0; i < share.popInsCm.size(); i++) {
            double distanceCm = share.popInsCm.getDouble(i);
            add(topic, Gauge.POP_IN, Distribution.binOf(Math.round(distanceCm / 10)), 1);
            add(topic, Gauge.NEAREST_POP_IN_CM, 0, Math.round(distanceCm));
            add(topic, Gauge.FARTHEST_POP_IN_CM, 0, Math.round(distanceCm));
        }
        share.longestStarvation = 0;
        share.reliableBufferUse = 0;
        share.popInsCm.clear();
    }

    private void addGrowth(SeriesTopic topic, Counts counts, Counts reported) {
        counts.passOnGrowth(reported, (counter, growth) -> {
            if (!counter.isCountedAtTheCall()) {
                add(topic, counter, 0, growth);
            }
        });
    }

    private void add(SeriesTopic topic, Metered metered, int detail, long value) {
        series.add(topic, metered, detail, second, number, value);
    }
}
