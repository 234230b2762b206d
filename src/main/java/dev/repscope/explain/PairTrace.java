package dev.repscope.explain;

import dev.repscope.replication.Bunch;
import dev.repscope.replication.Call;
import dev.repscope.replication.Channel;
import dev.repscope.replication.Clock;
import dev.repscope.replication.CloseReason;
import dev.repscope.replication.Connection;
import dev.repscope.replication.ConnectionObserver;
import dev.repscope.replication.Decision;
import dev.repscope.replication.Miss;
import dev.repscope.replication.NetActor;
import dev.repscope.replication.PropertyState;
import dev.repscope.replication.Ranking;
import dev.repscope.replication.Server;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Listens to what one connection does with the actor in question. */
final class PairTrace implements ConnectionObserver {
    private final Server server;
    private final Connection connection;
    private final Subject subject;
    private final Diary diary;
    private final BudgetMeter meter;
    private final List<String> sent = new ArrayList<>();

    private @Nullable NetActor actor;
    private @Nullable ClientCopy copy;
    private State state = State.AWAITING_TURN;
    private double stateSinceSeconds = Double.NaN;
    private @Nullable Consideration latest;

    /** Whether something has overtaken the latest consideration, such as a flush or an RPC that opened the channel. */
    private boolean overtaken;

    private boolean overflowed;
    private boolean left;

    // This tick's.
    private @Nullable Decision decision;
    private @Nullable Ranking ranking;
    private boolean hadChannel;
    private long sentBits;
    private int updates;

    PairTrace(Server server, Connection connection, Subject subject, Diary diary) {
        this.server = server;
        this.connection = connection;
        this.subject = subject;
        this.diary = diary;
        this.meter = new BudgetMeter(connection);
    }

    boolean hasLeft() {
        return left;
    }

    void follow(NetActor traced) {
        actor = traced;
        copy = new ClientCopy(traced, connection.client(), server.clock(), subject.property(), diary);
    }

    @Override
    public void packetSent(int bytes) {
        meter.packetSent(bytes);
    }

    @Override
    public void saturated(int deferred, long cutOffPriority) {
        meter.saturated();
    }

    @Override
    public void bunchSent(Bunch bunch) {
        meter.bunchSent(bunch);
        if (copy != null && isTraced(bunch.actor())) {
            copy.bunchSent(bunch, state);
            boolean update = bunch.kind() == Bunch.Kind.INITIAL || bunch.kind() == Bunch.Kind.UPDATE;
            sentBits += update ? bunch.totalBits() : 0;
            updates += update && subject.property() == null ? 1 : 0;
        }
    }

    @Override
    public void propertySent(Channel channel, PropertyState property, int bits, double waitedSeconds) {
        if (copy != null && isTraced(channel.actor())) {
            copy.propertySent(property);
            sent.add(property.property().name());
            updates += property.property().name().equals(subject.property()) ? 1 : 0;
        }
    }

    @Override
    public void opened(Channel channel, boolean forced) {
        overtaken |= forced && isTraced(channel.actor());
    }

    @Override
    public void closed(Channel channel, CloseReason reason) {
        if (copy != null && isTraced(channel.actor())) {
            copy.closed(reason);
        }
    }

    @Override
    public void rpcDelivered(Call call, int bits) {
        if (isTraced(call.actor())) {
            double queuedSeconds = server.clock().seconds() - call.seconds();
            List<String> name = List.of(call.rpc().name());
            diary.note(
                    new Happening(Happening.Kind.RPC_DELIVERED, call.seconds(), queuedSeconds, name, null, () -> ""));
        }
    }

    @Override
    public void rpcMissed(Call call, Miss reason) {
        if (isTraced(call.actor())) {
            RelevancyCheck check = RelevancyCheck.of(server.relevancy(), call.actor(), connection.primaryViewer());
            Supplier<String> cause = () -> Misses.cause(reason, check, server.settings());
            List<String> name = List.of(call.rpc().name());
            diary.note(new Happening(Happening.Kind.RPC_MISSED, call.seconds(), 0, name, reason, cause));
        }
    }

    @Override
    public void overflowed(Channel channel, @Nullable Call cause) {
        overflowed = true;
    }

    @Override
    public void decided(NetActor traced, Decision made) {
        decision = made;
    }

    @Override
    public void ranked(NetActor traced, Ranking place) {
        ranking = place;
    }

    @Override
    public void disconnected() {
        left = true;
    }

    void beginReplication() {
        Channel channel = actor == null ? null : actor.channelOn(connection);
        hadChannel = channel != null && channel.isOpen();
        meter.noteFirstDebt();
        sent.clear();
        sentBits = 0;
    }

    void endTick() {
        Budget budget = meter.endTick(server);
        if (actor != null && copy != null && state != State.DISCONNECTED) {
            diary.record(standing(actor, copy, budget), updates);
        }
        decision = null;
        ranking = null;
        updates = 0;
    }

    void endMatch() {
        if (copy != null) {
            copy.endStaleness("the recording ended");
        }
    }

    private Standing standing(NetActor traced, ClientCopy held, Budget budget) {
        Clock clock = server.clock();
        Client client = connection.client();
        RelevancyCheck relevancy = RelevancyCheck.of(server.relevancy(), traced.actor(), client);
        if (decision != null) {
            Score score = ranking == null ? null : Score.of(ranking, traced.actor(), client, hadChannel);
            latest = new Consideration(
                    clock.tick(), clock.seconds(), decision, relevancy, score, budget, List.copyOf(sent), sentBits);
            overtaken = false;
        }
        Channel channel = traced.channelOn(connection);
        boolean open = channel != null && channel.isOpen();
        enter(nextState(traced, channel, open, relevancy.isRelevant()));
        Holding holding = held.compare(open);
        if (state.isOver()) {
            held.endStaleness(state == State.DESTROYED ? "the server destroyed it" : "the client left");
        }
        return new Standing(
                clock.tick(),
                clock.seconds(),
                state,
                stateSinceSeconds,
                serverSide(traced, channel),
                relevancy,
                latest,
                holding);
    }

    private State nextState(NetActor traced, @Nullable Channel channel, boolean open, boolean relevant) {
        State overruling = State.before(connection, server.statusOf(traced), channel);
        if (overruling != null) {
            overtaken = true;
            return overruling;
        }
        if (latest != null && !overtaken) {
            return state.after(latest.decision(), traced.actor(), connection.client(), relevant);
        }
        if (open) {
            return relevant ? State.REPLICATING : State.GRACE;
        }
        return relevant ? State.AWAITING_TURN : State.NOT_RELEVANT;
    }

    private void enter(State next) {
        if (next != state || Double.isNaN(stateSinceSeconds)) {
            state = next;
            // A client may join after the actor's end, which is still what the time is of.
            boolean before = next == State.DESTROYED && Double.isNaN(stateSinceSeconds);
            stateSinceSeconds =
                    before ? subject.actor().untilSeconds() : server.clock().seconds();
        }
    }

    private Standing.ServerSide serverSide(NetActor traced, @Nullable Channel channel) {
        Actor world = traced.actor();
        double timeoutSeconds = channel != null && channel.isOpen()
                ? channel.relevantSeconds() + server.settings().relevantTimeoutSeconds()
                : Double.NaN;
        return new Standing.ServerSide(
                world,
                world.traits(),
                world.dormancy(),
                world.owner(),
                server.nextUpdateSecondsOf(traced),
                channel == null ? Channel.Sleep.AWAKE : channel.sleep(),
                timeoutSeconds,
                channel == null ? 0 : channel.queuedMulticasts(),
                connection.client().isSilent(),
                overflowed);
    }

    private boolean isTraced(Actor candidate) {
        return candidate.id() == subject.actor().id();
    }
}
