package dev.repscope.analysis;

import dev.repscope.analysis.series.Gauge;
import dev.repscope.analysis.series.MatchSeries;
import dev.repscope.analysis.series.Metered;
import dev.repscope.analysis.series.SeriesTopic;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Miss;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Passes one connection's counts on to the match's series and tables, second by second. What every evaluation adds to is
 * not counted again: it is read at each second's end. The rest waits here, since a turn may write nothing shared.
 */
@SuppressWarnings("EnumOrdinal") // The ordinals are details of series, which the page is given the names of.
final class SecondRecorder {
    private static final Counter[] COUNTERS = Counter.values();
    private static final Miss[] MISSES = Miss.values();

    /** Fewer unacknowledged bunches are everyday traffic, whose actors are not worth their room on the page. */
    private static final int NOTABLE_BUFFER_USE = 4;

    /** What became of one function's calls of one second. */
    private static final class CallOutcomes {
        final Call first;
        final int[] misses = new int[MISSES.length];
        int delivered;
        long bits;
        double delaySeconds;
        double longestDelaySeconds;

        CallOutcomes(Call first) {
            this.first = first;
        }
    }

    /** One class's share. */
    private static final class ClassSecond {
        final ActorType type;
        final Counts reported = new Counts();
        final IntArrayList popInDecimetres = new IntArrayList();

        @Nullable
        CallOutcomes[] latestByRpc = {};

        long longestStarvation;
        long reliableBufferUse;

        ClassSecond(ActorType type) {
            this.type = type;
        }
    }

    private final MatchSeries series;
    private final Rows rows;
    private final Clock clock;
    private final Client client;
    private final int number;
    private final ByClass<ClassSecond> classes = new ByClass<>(ClassSecond::new);
    private final List<CallOutcomes> calls = new ArrayList<>();
    private final List<Runnable> late = new ArrayList<>();
    private final Counts reportedTraffic = new Counts();
    private int second;

    /** {@code ordinal} is the connection's place among those that are counted, from 0. */
    SecondRecorder(MatchSeries series, Ledger ledger, Client client, int ordinal) {
        this.series = series;
        this.rows = ledger.rows;
        this.clock = ledger.clock;
        this.client = client;
        this.number = ordinal + 1;
    }

    void delivered(Call call, int bits) {
        CallOutcomes outcomes = outcomesOf(call);
        double delaySeconds = clock.since(call.seconds());
        outcomes.delivered++;
        outcomes.bits += bits;
        outcomes.delaySeconds += delaySeconds;
        outcomes.longestDelaySeconds = Math.max(outcomes.longestDelaySeconds, delaySeconds);
    }

    void missed(Call call, Miss reason) {
        outcomesOf(call).misses[reason.ordinal()]++;
    }

    void poppedIn(ActorType type, double distanceCm) {
        classes.of(type).popInDecimetres.add((int) Math.min(Integer.MAX_VALUE, Math.round(distanceCm / 10)));
    }

    /** A wait counts in the second of its last deferral. */
    void starved(Channel channel, double seconds) {
        long peak =
                Gauge.withActor(Distribution.millisOf(seconds), channel.actor().index());
        int deferredSecond = PerSecond.secondOf(channel.lastDeferredSeconds());
        ClassSecond share = classes.of(channel.type());
        if (deferredSecond == PerSecond.secondOf(clock.seconds())) {
            share.longestStarvation = Math.max(share.longestStarvation, peak);
        } else {
            late.add(() ->
                    series.add(series.topicOf(share.type), Gauge.LONGEST_STARVATION, 0, deferredSecond, number, peak));
        }
    }

    void reliableBufferUsed(Channel channel, int unacknowledged) {
        ClassSecond share = classes.of(channel.type());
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

    void absenceEnded(Absence absence, int bin) {
        series.add(
                series.topicOf(absence.back().actor().type()),
                Gauge.ABSENCES,
                bin * Absences.Outcome.values().length + absence.outcome().ordinal(),
                PerSecond.secondOf(absence.back().seconds()),
                number,
                1);
    }

    /** Reports all that has been counted since the last call as being of this second. */
    void endSecond(int ended, Traffic traffic, List<ClassTally> tallies) {
        second = ended;
        traffic.flush(this);
        addGrowth(series.link(), traffic.counts().growthSince(reportedTraffic));
        tallies.forEach(this::endSecond);
        calls.forEach(this::report);
        calls.clear();
        late.forEach(Runnable::run);
        late.clear();
    }

    /** For the second that is ending. */
    void addToLink(Gauge gauge, long value) {
        add(series.link(), gauge, 0, value);
    }

    /** For the second that is ending. */
    void addProperty(ActorType type, PropertyStats sent) {
        SeriesTopic topic = series.topicOf(type, sent.property());
        add(topic, Gauge.SENDS, 0, sent.sends());
        add(topic, Gauge.SENT_BITS, 0, sent.bits());
        add(
                topic,
                Gauge.LONGEST_WAIT_MILLIS,
                0,
                Distribution.millisOf(sent.longestWaitSeconds().value()));
        rows.memberSecond(second, client, type, sent.property().name(), false, sent.bits(), sent.sends());
    }

    /** For the second that is ending. */
    void addWaits(ActorType type, long millis, long count) {
        add(series.topicOf(type), Gauge.STALENESS, (int) Math.min(Integer.MAX_VALUE, millis), count);
    }

    /** Only at its end is it known what stands in for a second that the window cuts. */
    void finish(ConnectionStats stats) {
        stats.bytesPerSecond()
                .forEach(
                        0,
                        Integer.MAX_VALUE,
                        (each, bytes) ->
                                series.add(series.link(), Gauge.PEAK_BYTES_PER_SECOND, 0, each, number, bytes));
    }

    private void endSecond(ClassTally tally) {
        ClassSecond share = classes.of(tally.stats.type());
        SeriesTopic topic = series.topicOf(share.type);
        tally.flush();
        Counts growth = tally.counts.growthSince(share.reported);
        if (growth != null) {
            addGrowth(topic, growth);
            add(topic, Gauge.RELEVANCY_CLOSES, 0, growth.closes(CloseReason.RELEVANCY));
            add(topic, Gauge.DORMANCY_CLOSES, 0, growth.closes(CloseReason.DORMANCY));
            rows.classSecond(second, client, share.type, growth);
        }
        add(topic, Gauge.LONGEST_STARVATION, 0, share.longestStarvation);
        add(topic, Gauge.RELIABLE_BUFFER_USE, 0, share.reliableBufferUse);
        for (int i = 0; i < share.popInDecimetres.size(); i++) {
            add(topic, Gauge.POP_IN, share.popInDecimetres.getInt(i), 1);
        }
        share.longestStarvation = 0;
        share.reliableBufferUse = 0;
        share.popInDecimetres.clear();
    }

    private void addGrowth(SeriesTopic topic, @Nullable Counts growth) {
        if (growth != null) {
            for (Counter counter : COUNTERS) {
                if (!counter.isCountedAtTheCall()) {
                    add(topic, counter, 0, growth.get(counter));
                }
            }
        }
    }

    private void add(SeriesTopic topic, Metered metered, int detail, long value) {
        series.add(topic, metered, detail, second, number, value);
    }

    private CallOutcomes outcomesOf(Call call) {
        ClassSecond share = classes.of(call.actor().type());
        int index = call.rpc().index();
        if (index >= share.latestByRpc.length) {
            share.latestByRpc = Arrays.copyOf(share.latestByRpc, index + 1);
        }
        CallOutcomes outcomes = share.latestByRpc[index];
        if (outcomes == null || PerSecond.secondOf(outcomes.first.seconds()) != PerSecond.secondOf(call.seconds())) {
            outcomes = new CallOutcomes(call);
            share.latestByRpc[index] = outcomes;
            calls.add(outcomes);
        }
        return outcomes;
    }

    private void report(CallOutcomes outcomes) {
        ActorType type = outcomes.first.actor().type();
        ActorType.Rpc rpc = outcomes.first.rpc();
        classes.of(type).latestByRpc[rpc.index()] = null;
        SeriesTopic topic = series.topicOf(type, rpc);
        int called = PerSecond.secondOf(outcomes.first.seconds());
        if (outcomes.delivered > 0) {
            series.add(topic, Counter.RPCS_DELIVERED, 0, called, number, outcomes.delivered);
            series.add(topic, Gauge.DELIVERED_BITS, 0, called, number, outcomes.bits);
            series.add(topic, Gauge.DELAY_MILLIS, 0, called, number, Distribution.millisOf(outcomes.delaySeconds));
            long longestMillis = Distribution.millisOf(outcomes.longestDelaySeconds);
            series.add(topic, Gauge.LONGEST_DELAY_MILLIS, 0, called, number, longestMillis);
            rows.memberSecond(called, client, type, rpc.name(), true, outcomes.bits, outcomes.delivered);
        }
        for (int reason = 0; reason < outcomes.misses.length; reason++) {
            series.add(topic, Gauge.MISSES, reason, called, number, outcomes.misses[reason]);
        }
    }
}
