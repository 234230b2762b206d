package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ByClass;
import dev.repscope.analysis.MissedRpc;
import dev.repscope.analysis.PerSecond;
import dev.repscope.analysis.Sighting;
import dev.repscope.analysis.Window;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.SentProperty;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.List;

/** Hears the pipeline for the findings that need more than the analysis counts, and hands each what concerns it. */
final class Evidence implements MatchObserver {
    private final Window window;
    private final Multicasts multicasts = new Multicasts();
    private final MissedMulticasts missedMulticasts = new MissedMulticasts();
    private final LostOnClose lostOnClose = new LostOnClose();
    private final NeverRelevant neverRelevant = new NeverRelevant();
    private final UnflushedChanges unflushed = new UnflushedChanges();
    private final DivergedState diverged = new DivergedState(unflushed);
    private final SlowUpdates slowUpdates = new SlowUpdates();
    private final DormancyThrash thrash = new DormancyThrash();
    private final AlwaysRelevantCost alwaysRelevant = new AlwaysRelevantCost();
    private final List<Connection> connections = new ArrayList<>();
    private final List<OnConnection> listeners = new ArrayList<>();
    private int sweptSecond;
    private ServerView server;
    private Clock clock;

    @SuppressWarnings("NullAway.Init") // The server calls started before anything else.
    Evidence(Window window) {
        this.window = window;
    }

    void missed(MissedRpc miss) {
        missedMulticasts.missed(miss);
    }

    void find(Analysis analysis, List<Draft> found) {
        RpcChecks.find(analysis, multicasts, found);
        missedMulticasts.find(analysis, found);
        lostOnClose.find(analysis, found);
        neverRelevant.find(analysis, found);
        unflushed.find(analysis, found);
        diverged.find(analysis, found);
        slowUpdates.find(analysis, found);
        thrash.find(analysis, found);
        alwaysRelevant.find(analysis, found);
    }

    @Override
    public void started(ServerView started) {
        server = started;
        clock = started.clock();
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        OnConnection listener = new OnConnection(connection);
        connections.add(connection);
        listeners.add(listener);
        return listener;
    }

    @Override
    public void changed(Actor actor, PropertyState property) {
        if (!actor.isPlaced() && !actor.dormancy().isDormantState()) {
            return;
        }
        diverged.changed(actor);
        if (actor.dormancy().isDormantState() && isCounting()) {
            unflushed.changed(actor, property, server.explanations(), clock.seconds(), connections);
        }
    }

    @Override
    public void flushed(Actor actor) {
        unflushed.settle(actor, true, clock.seconds(), connections);
    }

    @Override
    public void destroying(Actor actor) {
        unflushed.settle(actor, false, clock.seconds(), connections);
        neverRelevant.examine(actor, server, connections);
        multicasts.destroyed(actor);
        diverged.destroyed(actor);
    }

    @Override
    public void called(Call call) {
        if (isCounting()) {
            multicasts.called(call);
        }
    }

    @Override
    public void tickEnded() {
        listeners.forEach(OnConnection::tickEnded);
        int second = PerSecond.secondOf(clock.seconds());
        if (second > sweptSecond && isCounting()) {
            sweptSecond = second;
            diverged.sweepSome(server, connections);
        }
    }

    @Override
    public void ending() {
        unflushed.matchEnding(connections);
        if (isCounting()) {
            diverged.sweepAll(server, connections);
        }
        server.actors().forEach(actor -> neverRelevant.examine(actor, server, connections));
        listeners.forEach(OnConnection::finish);
    }

    private boolean isCounting() {
        return window.contains(clock.seconds());
    }

    /** What it hears during a turn waits for the end of the tick, when it may write what connections share. */
    private final class OnConnection implements ConnectionObserver {
        private final Connection connection;
        private final List<Runnable> afterTurns = new ArrayList<>();
        private final ByClass<AlwaysRelevantCost.Far> far = new ByClass<>(AlwaysRelevantCost.Far::new);
        private final ByClass<SlowUpdates.Count> slow = new ByClass<>(SlowUpdates.Count::new);
        private long firstReadyTick = Long.MAX_VALUE;

        OnConnection(Connection connection) {
            this.connection = connection;
        }

        @Override
        public void sent(Batch batch) {
            if (!isCounting()) {
                return;
            }
            for (int number = 0; number < batch.bunchCount(); number++) {
                Bunch bunch = batch.bunch(number);
                if (AlwaysRelevantCost.isFar(bunch, connection)) {
                    far.of(bunch.type()).add(bunch, connection, clock.seconds());
                }
            }
            for (int number = 0; number < batch.propertyCount(); number++) {
                if (batch.property(number).waitedSeconds() >= SlowUpdates.SLOW_SECONDS) {
                    sentSlowly(batch.property(number));
                }
            }
        }

        @Override
        public void opened(Channel channel, boolean forced) {
            Actor actor = channel.actor();
            if (!forced || !actor.traits().onlyRelevantToOwner()) {
                afterTurns.add(() -> neverRelevant.opened(actor));
            }
            if (channel.lastClose() == CloseReason.DORMANCY && isCounting()) {
                double sleptSeconds = clock.seconds() - channel.lastCloseSeconds();

                afterTurns.add(() -> thrash.woke(actor, connection.client(), sleptSeconds, clock.seconds()));
            } else if (channel.lastClose() == null) {
                for (Multicasts.Latest latest : multicasts.on(actor)) {
                    // A multicast in the tick of a connection's first view comes before it is ready (Z8).
                    if (!forced && latest.call().tick() <= firstReadyTick) {
                        afterTurns.add(
                                () -> missedMulticasts.joinedAfter(latest, connection.client(), clock.seconds()));
                    }
                }
            }
        }

        @Override
        public void rpcMissed(Call call, Miss reason) {
            if (reason == Miss.CHANNEL_CLOSED
                    && (call.actor().isDestroyed() || call.actor().isTornOff())
                    && window.contains(call.seconds())) {
                afterTurns.add(() -> lostOnClose.lost(call, connection.client(), clock.seconds()));
            }
        }

        @Override
        public void released(Channel channel) {
            thrash.released(channel);
        }

        @Override
        public void disconnected() {
            tickEnded();
            finish();
            connections.remove(connection);
            listeners.remove(this);
        }

        void tickEnded() {
            if (connection.isReady()) {
                firstReadyTick = Math.min(firstReadyTick, clock.tick());
            }
            for (int i = 0; i < afterTurns.size(); i++) {
                afterTurns.get(i).run();
            }
            afterTurns.clear();
        }

        void finish() {
            far.all().forEach(alwaysRelevant::add);
            slow.all().forEach(slowUpdates::add);
        }

        private void sentSlowly(SentProperty sent) {
            Channel channel = sent.bunch().channel();
            PropertyState property = sent.state();
            double waitedSeconds = sent.waitedSeconds();
            if (SlowUpdates.isScheduled(channel, waitedSeconds, clock.seconds(), server.explanations())) {
                slow.of(channel.type()).addSend();
                if (slowUpdates.isWorst(channel.type(), property, waitedSeconds, clock.seconds())) {
                    Sighting where = Sighting.of(channel, clock.seconds());
                    afterTurns.add(() -> slowUpdates.offer(where, property, waitedSeconds));
                }
            }
        }
    }
}
