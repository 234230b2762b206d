package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ByClass;
import dev.repscope.analysis.MissedRpc;
import dev.repscope.analysis.PerSecond;
import dev.repscope.analysis.Sighting;
import dev.repscope.analysis.Window;
import dev.repscope.replication.Bunch;
import dev.repscope.replication.Call;
import dev.repscope.replication.Channel;
import dev.repscope.replication.Clock;
import dev.repscope.replication.CloseReason;
import dev.repscope.replication.Connection;
import dev.repscope.replication.ConnectionObserver;
import dev.repscope.replication.Evaluations;
import dev.repscope.replication.MatchObserver;
import dev.repscope.replication.Miss;
import dev.repscope.replication.NetActor;
import dev.repscope.replication.PropertyState;
import dev.repscope.replication.Server;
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
    private Server server;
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
    public void started(Server started) {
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
    public void changed(NetActor netActor, PropertyState property) {
        diverged.changed(netActor.actor());
        if (netActor.actor().dormancy().isDormantState() && isCounting()) {
            unflushed.changed(netActor, property, clock.seconds(), connections);
        }
    }

    @Override
    public void flushed(NetActor actor) {
        unflushed.settle(actor, true, clock.seconds(), connections);
    }

    @Override
    public void destroying(NetActor actor) {
        unflushed.settle(actor, false, clock.seconds(), connections);
        neverRelevant.examine(actor, server, connections);
        multicasts.destroyed(actor.actor());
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
        server.actors().stream()
                .filter(actor -> !actor.actor().isDestroyed())
                .forEach(actor -> neverRelevant.examine(actor, server, connections));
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
        public void bunchSent(Bunch bunch) {
            addIfFar(bunch.channel(), bunch.totalBits());
        }

        @Override
        public void evaluated(Evaluations run) {
            for (int number = 0; number < run.propertyCount(); number++) {
                Evaluations.Sent sent = run.property(number);
                if (sent.waitedSeconds() >= SlowUpdates.SLOW_SECONDS) {
                    propertySent(
                            run.channelOf(run.updateOf(sent)), run.stateOf(sent), sent.bits(), sent.waitedSeconds());
                }
            }
            for (int number = 0; number < run.updateCount(); number++) {
                Evaluations.Update update = run.update(number);
                if (AlwaysRelevantCost.canBeFar(run.traitsOf(update))) {
                    addIfFar(run.channelOf(update), update.totalBits());
                }
            }
        }

        @Override
        public void propertySent(Channel channel, PropertyState property, int bits, double waitedSeconds) {
            if (waitedSeconds >= SlowUpdates.SLOW_SECONDS
                    && SlowUpdates.isScheduled(channel, waitedSeconds, clock.seconds(), server.settings())
                    && isCounting()) {
                slow.of(channel.type()).addSend();
                if (slowUpdates.isWorst(channel.type(), property, waitedSeconds, clock.seconds())) {
                    Sighting sent = Sighting.of(channel, clock.seconds());
                    afterTurns.add(() -> slowUpdates.offer(sent, property, waitedSeconds));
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
                Channel kept = channel.kept();
                afterTurns.add(() -> thrash.woke(kept, sleptSeconds, clock.seconds()));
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

        private void addIfFar(Channel channel, long bits) {
            if (AlwaysRelevantCost.isFar(channel) && isCounting()) {
                far.of(channel.type()).add(channel, bits, clock.seconds());
            }
        }
    }
}
