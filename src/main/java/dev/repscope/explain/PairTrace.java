package dev.repscope.explain;

import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.Ranking;
import dev.repscope.traffic.SentProperty;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Listens to what one connection does with the actor in question. */
final class PairTrace implements ConnectionObserver {
    private final ServerView server;
    private final Connection connection;
    private final Subject subject;
    private final Diary diary;
    private final BudgetMeter meter;
    private final List<String> sent = new ArrayList<>();

    private @Nullable Actor actor;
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

    private long sentBits;
    private int updates;

    PairTrace(ServerView server, Connection connection, Subject subject, Diary diary) {
        this.server = server;
        this.connection = connection;
        this.subject = subject;
        this.diary = diary;
        this.meter = new BudgetMeter(connection);
    }

    boolean hasLeft() {
        return left;
    }

    void follow(Actor traced) {
        actor = traced;
        copy = new ClientCopy(traced, connection.client(), server, subject.property(), diary);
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
    public void sent(Batch batch) {
        for (int number = 0; number < batch.propertyCount(); number++) {
            propertySent(batch.property(number));
        }
        for (int number = 0; number < batch.bunchCount(); number++) {
            bunchSent(batch.bunch(number));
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
            RelevancyCheck check = RelevancyCheck.of(server.explanations(), call.actor(), connection.primaryViewer());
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
    public void decided(Actor traced, Decision made) {
        decision = made;
    }

    @Override
    public void ranked(Actor traced, Ranking place) {
        ranking = place;
    }

    @Override
    public void disconnected() {
        left = true;
    }

    void beginReplication() {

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

    private void propertySent(SentProperty property) {
        if (copy != null && isTraced(property.bunch().actor())) {
            copy.propertySent(property.state());
            sent.add(property.property().name());
            updates += property.property().name().equals(subject.property()) ? 1 : 0;
        }
    }

    private void bunchSent(Bunch bunch) {
        meter.bunchSent(bunch);
        if (copy != null && isTraced(bunch.actor())) {
            copy.bunchSent(bunch, state);
            boolean update = bunch.kind() == Bunch.Kind.INITIAL || bunch.kind() == Bunch.Kind.UPDATE;
            sentBits += update ? bunch.totalBits() : 0;
            updates += update && subject.property() == null ? 1 : 0;
        }
    }

    private Standing standing(Actor traced, ClientCopy held, Budget budget) {
        Clock clock = server.clock();
        Client client = connection.client();
        RelevancyCheck relevancy = RelevancyCheck.of(server.explanations(), traced, client);
        if (decision != null) {
            Score score = ranking == null ? null : new Score(ranking);
            latest = new Consideration(
                    clock.tick(), clock.seconds(), decision, relevancy, score, budget, List.copyOf(sent), sentBits);
            overtaken = false;
        }
        Channel channel = connection.channelOf(traced);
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

    private State nextState(Actor traced, @Nullable Channel channel, boolean open, boolean relevant) {
        State overruling = State.before(connection, server.explanations().statusOf(traced), channel);
        if (overruling != null) {
            overtaken = true;
            return overruling;
        }
        if (latest != null && !overtaken) {
            return state.after(latest.decision(), traced, connection.client(), relevant);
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

    private Standing.ServerSide serverSide(Actor traced, @Nullable Channel channel) {

        double timeoutSeconds =
                channel != null && channel.isOpen() ? server.explanations().timeoutSeconds(channel) : Double.NaN;
        return new Standing.ServerSide(
                traced,
                traced.traits(),
                traced.dormancy(),
                traced.owner(),
                server.explanations().nextUpdateSeconds(traced),
                channel == null ? Channel.DormancyStage.AWAKE : channel.dormancyStage(),
                timeoutSeconds,
                channel == null ? 0 : channel.queuedMulticasts(),
                connection.client().isSilent(),
                overflowed);
    }

    private boolean isTraced(Actor candidate) {
        return candidate.id() == subject.actor().id();
    }
}
