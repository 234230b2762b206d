package dev.repscope.analysis;

import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.LossEvent;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.Int2LongOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.mutable.MutableBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Counts what happens on one connection. Frequent things are added up here, during its turn. Rare ones that concern the
 * whole match wait in a list, which is worked off between turns in the order of the connections.
 */
final class ConnectionTally implements ConnectionObserver {
    private final Connection connection;
    private final Ledger ledger;
    private final Clock clock;
    private final int ordinal;
    private final ByClass<ClassTally> classes = new ByClass<>(ClassTally::new);
    private final Traffic traffic;
    private final SendLane sends;

    /** Null unless the counts are kept over time. */
    private final @Nullable StepRecorder recorder;

    private final JoinTracker join;
    private final EpisodeTracker episodes;
    private final ChannelTally channels;
    private final CallTally calls;
    private final Calibrator calibrator = new Calibrator();
    private final Int2LongOpenHashMap uncountedBitsByActor = new Int2LongOpenHashMap();
    private final List<Runnable> unpublished = new ArrayList<>();

    /** The indices of actors that stopped waiting for bandwidth without ever having been sent. */
    private final IntSet unsent = new IntOpenHashSet();

    private final Consumer<ConnectionTally> whenGone;

    private long evaluations;
    private long emptyEvaluations;

    private long tickBytes;
    private int tickPackets;
    private int tickEvaluations;
    private boolean tickSaturated;

    ConnectionTally(Connection connection, Ledger ledger, Consumer<ConnectionTally> whenGone) {
        this.whenGone = whenGone;
        this.connection = connection;
        this.ledger = ledger;
        this.clock = ledger.clock;
        this.ordinal = ledger.connectionsSoFar++;
        this.traffic = new Traffic(connection, 1 / ledger.settings.tickRateHz(), ledger.window);
        this.sends = ledger.nextLane(connection);
        this.recorder = ledger.series == null ? null : new StepRecorder(ledger.series, clock, ordinal);
        this.join = new JoinTracker(connection, clock);
        this.episodes = new EpisodeTracker(
                connection, join, traffic, ledger.server, done -> betweenTurns(() -> ledger.episodes.add(done)));
        this.channels = new ChannelTally(connection, ledger, classes, join, recorder, this::betweenTurns);
        this.calls = new CallTally(connection, ledger, ordinal, classes, episodes, recorder, this::betweenTurns);
    }

    @Override
    public void packetSent(int bytes) {
        tickBytes += bytes;
        tickPackets++;
    }

    @Override
    public void sent(Batch batch) {
        boolean counting = ledger.isCounting();
        tickEvaluations += batch.evaluationCount();
        if (counting) {
            evaluations += batch.evaluationCount();
            emptyEvaluations += sends.add(batch, clock.seconds(), episodes.spending());
        } else {
            addUncounted(batch);
        }
        Bunch rare = batch.endingBunch();
        if (rare != null) {
            addRare(rare, counting);
        }
    }

    @Override
    public void opened(Channel channel, boolean forced) {
        channels.opened(channel, forced);
    }

    @Override
    public void closed(Channel channel, CloseReason reason) {
        channels.closed(channel, reason);
    }

    @Override
    public void nearMiss(Channel channel) {
        channels.nearMiss(channel);
    }

    @Override
    public void absenceEnded(Channel channel, double seconds, boolean respawned) {
        channels.absenceEnded(channel, seconds, respawned);
    }

    @Override
    public void saturated(int deferred, long cutOffPriority) {
        tickSaturated = true;
        if (ledger.isCounting()) {
            episodes.saturated(deferred, cutOffPriority);
        }
    }

    @Override
    public void waitEnded(Channel channel, boolean served) {
        if (ledger.window.contains(channel.lastDeferredSeconds())) {
            double seconds = episodes.waitEnded(channel, served);
            tallyOf(channel).stats.longestStarvationSeconds().offer(seconds, channel, channel.deferredSinceSeconds());
            if (recorder != null) {
                recorder.starved(channel, seconds);
            }
            if (!served && channel.bunchBits() == 0) {
                unsent.add(channel.actor().index());
            }
        }
    }

    @Override
    public void rpcDelivered(Call call, int bits) {
        calls.delivered(call, bits);
    }

    @Override
    public void rpcMissed(Call call, Miss reason) {
        calls.missed(call, reason);
    }

    @Override
    public void reliableBufferUsed(Channel channel, int unacknowledged) {
        if (ledger.isCounting()) {
            tallyOf(channel).stats.reliableBufferUse().offer(unacknowledged, channel, clock.seconds());
            if (recorder != null) {
                recorder.reliableBufferUsed(channel, unacknowledged);
            }
        }
    }

    @Override
    public void overflowed(Channel channel, @Nullable Call cause) {
        if (ledger.isCounting()) {
            Analysis.Overflow overflow =
                    new Analysis.Overflow(Sighting.of(channel, clock.seconds()), cause == null ? null : cause.rpc());
            betweenTurns(() -> ledger.overflows.add(overflow));
        }
    }

    @Override
    public void lossEvent(LossEvent event) {
        if (event instanceof LossEvent.PacketLost) {
            calibrator.packetLost();
        }
        if (event instanceof LossEvent.CallSetBack sent) {
            calls.setBack(sent.call(), sent.bits());
        } else if (event instanceof LossEvent.CallHeldUp late) {
            calls.heldUp(late.call(), late.seconds());
        } else if (ledger.isCounting()) {
            count(event);
        }
    }

    @Override
    public void released(Channel channel) {
        Actor actor = channel.actor();
        ledger.actorCosts.add(actor, channel.bunchBits() - uncountedBitsByActor.remove(actor.index()));
        if (unsent.remove(actor.index()) && channel.bunchBits() == 0) {
            tallyOf(channel).stats.addNeverArrived();
        }
        channels.released(channel);
    }

    @Override
    public void measured(long bytes, int openChannels, long packetsLost) {
        calibrator.measured(bytes, openChannels, packetsLost);
    }

    @Override
    public void disconnected() {
        whenGone.accept(this);
    }

    /** Whether a call of the window has yet to end, or an actor that was starved in it may yet arrive. */
    boolean awaitsReplication() {
        MutableBoolean awaits = new MutableBoolean(connection.isOpen() && calls.awaitsOutcome());
        // Only a long episode has a finding that tells of those that never arrived.
        if (connection.isOpen() && ledger.episodes.stream().anyMatch(Episode::isLong)) {
            connection.forEachChannel(channel -> awaits.setValue(awaits.isTrue() || isStarvedAndUnsent(channel)));
        }
        return awaits.isTrue();
    }

    /** Its place among all the match's connections, from 0. */
    int ordinal() {
        return ordinal;
    }

    /** Passes on to the ledger what had to wait for the turns to end. */
    void publish() {
        for (int i = 0; i < unpublished.size(); i++) {
            unpublished.get(i).run();
        }
        unpublished.clear();
    }

    @Override
    public void drained() {
        boolean counting = ledger.isCounting();
        if (counting) {
            traffic.addTick(clock.seconds(), tickBytes, tickPackets, tickSaturated);
        }
        join.tickEnded();
        channels.followCamera();
        episodes.tickEnded(counting ? tickBytes : 0, tickEvaluations);
        calibrator.tickEnded(clock.seconds(), counting, tickBytes, connection);
        tickBytes = 0;
        tickPackets = 0;
        tickEvaluations = 0;
        tickSaturated = false;
    }

    /** Between the last tick of a step, which was in this second, and the first event of a later one. */
    void stepEnded(int second) {
        calls.stepEnded();
        if (recorder == null) {
            sends.drainTo(classes, ledger.classes, null);
        } else {
            recorder.endStep(second, sends, traffic, classes, ledger.classes);
        }
    }

    /** Adds what {@link WorkTally} reads. Between turns, and before it is finished. */
    void addWorkTo(Counts sum) {
        sum.add(Counter.EVALUATIONS, evaluations);
        sum.add(Counter.EMPTY_EVALUATIONS, emptyEvaluations);
        sum.addCloses(CloseReason.DORMANCY, channels.dormancyCloses());
    }

    /** Adds this connection's share to the ledger. Nothing more may happen on it. */
    ConnectionStats finish() {
        if (tickPackets > 0) {
            drained();
        }
        episodes.finish();
        publish();
        stepEnded(PerSecond.secondOf(clock.seconds()));
        for (ClassTally tally : classes.all()) {
            traffic.counts().addAll(tally.counts);
            ledger.classes.of(tally.stats.type()).addAll(tally.stats);
        }
        ConnectionStats stats = traffic.finish();
        ledger.totals.addAll(traffic.counts());

        return stats;
    }

    Optional<Calibration.OnConnection> calibration() {
        return calibrator.result(connection.client());
    }

    private boolean isStarvedAndUnsent(Channel channel) {
        boolean waits =
                !Double.isNaN(channel.deferredSinceSeconds()) && ledger.window.contains(channel.lastDeferredSeconds());
        return channel.bunchBits() == 0
                && (waits || unsent.contains(channel.actor().index()));
    }

    private void betweenTurns(Runnable step) {
        if (unpublished.isEmpty()) {
            ledger.awaitPublishing(this);
        }
        unpublished.add(step);
    }

    private void addUncounted(Batch batch) {
        for (int number = 0; number < batch.bunchCount(); number++) {
            Bunch bunch = batch.bunch(number);
            if (bunch.kind() != Bunch.Kind.DESTRUCTION_INFO) {
                uncountedBitsByActor.addTo(bunch.actor().index(), bunch.totalBits());
            }
        }
    }

    private void count(LossEvent event) {
        if (event instanceof LossEvent.ValueArrivedLate late) {
            sends.addLateArrival(late.actor().type(), late.delaySeconds());
        } else if (event instanceof LossEvent.PacketLost) {
            traffic.counts().add(Counter.PACKETS_LOST, 1);
        } else if (event instanceof LossEvent.ValuesResent resent) {
            classes.of(resent.actor().type()).counts.add(Counter.RESENT_BITS, resent.bits());
        } else if (event instanceof LossEvent.BunchResent resent) {
            ClassTally tally = classes.of(resent.actor().type());
            tally.counts.add(Counter.RESENT_BITS, resent.bits());
            tally.counts.add(Counter.RESENT_BUNCH_BITS, resent.bits());
            episodes.spending().add(resent.actor().type(), resent.bits());
            betweenTurns(() -> ledger.actorCosts.add(resent.actor(), resent.bits()));
        } else if (event instanceof LossEvent.ValueNeverRepaired lost && lost.reason() == CloseReason.TEAR_OFF) {
            classes.of(lost.actor().type()).counts.add(Counter.VALUES_NEVER_REPAIRED, 1);
        }
    }

    private void addRare(Bunch bunch, boolean counting) {
        Actor actor = bunch.actor();
        long bits = bunch.totalBits();
        if (bunch.kind() == Bunch.Kind.INITIAL) {
            calls.actorArrived(actor);
            if (counting && !bunch.isRewrite()) {
                channels.arrived(bunch.channel(), bits);
            }
        } else if (bunch.kind() == Bunch.Kind.DESTRUCTION_INFO && counting) {
            betweenTurns(() -> ledger.actorCosts.add(actor, bits));
        }
    }

    private ClassTally tallyOf(Channel channel) {
        return classes.of(channel.type());
    }
}
