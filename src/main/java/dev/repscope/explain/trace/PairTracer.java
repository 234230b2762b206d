package dev.repscope.explain.trace;

import static java.util.Objects.requireNonNull;

import dev.repscope.analysis.CameraJumps;
import dev.repscope.event.RpcKind;
import dev.repscope.explain.facts.Cause;
import dev.repscope.explain.facts.Cause.Trigger;
import dev.repscope.explain.facts.ClientCopy;
import dev.repscope.explain.facts.Consideration;
import dev.repscope.explain.facts.Consideration.Bandwidth;
import dev.repscope.explain.facts.History;
import dev.repscope.explain.facts.PairEvent;
import dev.repscope.explain.facts.PairEvent.Kind;
import dev.repscope.explain.facts.RelevancyCheck;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.facts.State;
import dev.repscope.settings.ReplicationKind;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.LossEvent;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.Ranking;
import dev.repscope.traffic.SentProperty;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Listens to what one connection does with the actor in question, and takes a snapshot of the pair in each tick. */
final class PairTracer implements ConnectionObserver {
    /** The default driver finds these of an actor that is due. The other systems never get as far as its schedule. */
    private static final Set<Decision> UNLISTED = Set.of(
            Decision.NOT_RELEVANT,
            Decision.LEVEL_NOT_LOADED,
            Decision.DORMANT,
            Decision.TORN_OFF,
            Decision.TIMED_OUT,
            Decision.SILENT);

    private final ServerView server;
    private final Connection connection;
    private final Tracer.Target target;
    private final History history;
    private final BudgetMeter meter;
    private final ReferenceTracker references;
    private final StateTracker states = new StateTracker();
    private final CameraJumps camera = new CameraJumps();
    private final Set<String> levels = new LinkedHashSet<>();
    private final Set<Long> callsWithoutOutcome = new HashSet<>();
    private @Nullable Actor actor;
    private @Nullable CopyTracker copy;
    private @Nullable LossTracker losses;
    private @Nullable Consideration latest;
    private @Nullable Snapshot previous;
    private double destroyedSeconds;
    private double unloadedSeconds = Double.NaN;
    private boolean overflowed;
    private boolean timedOut;
    private boolean left;

    // This tick's.
    private final List<String> sent = new ArrayList<>();
    private @Nullable Decision decision;
    private @Nullable Ranking ranking;
    private long bits;
    private long tooLargeBits;
    private int bunches;
    private int initialBunches;

    PairTracer(ServerView server, Connection connection, Tracer.Target target, History history) {
        this.server = server;
        this.connection = connection;
        this.target = target;
        this.history = history;
        this.meter = new BudgetMeter(connection);
        this.references = new ReferenceTracker(server, connection, history);
    }

    void follow(Actor traced, double alreadyDestroyedSeconds) {
        actor = traced;
        destroyedSeconds = alreadyDestroyedSeconds;
        copy = new CopyTracker(traced, connection, server, target.property(), history);
        losses = new LossTracker(traced, connection, server, target.property(), history, copy);
    }

    /** Only once the actor has been spawned. */
    CopyTracker copy() {
        return requireNonNull(copy);
    }

    void called(Call call) {
        if (call.rpc().kind() == RpcKind.NET_MULTICAST || call.actor().owningClient() == connection.client()) {
            callsWithoutOutcome.add(call.number());
        }
    }

    /** Whether a call that it was told of, or a wait that began before that time, has yet to end. */
    boolean isWaitingFromBefore(double seconds) {
        if (!callsWithoutOutcome.isEmpty() || (losses != null && losses.isWaitingFromBefore(seconds))) {
            return true;
        }
        return previous != null
                && !previous.state().isOver()
                && (previous.copy().staleSinceSeconds() < seconds
                        || previous.unmapped().stream().anyMatch(wait -> wait.seconds() < seconds));
    }

    boolean hasLeft() {
        return left;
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
            SentProperty property = batch.property(number);
            if (property.bunch().actor() == actor) {
                copy().propertySent(property.state());
                sent.add(property.property().name());
                count(property.bunch(), property.property().name().equals(target.property()));
            }
        }
        for (int number = 0; number < batch.bunchCount(); number++) {
            Bunch bunch = batch.bunch(number);
            meter.bunchSent(bunch);
            if (bunch.actor().id() == target.actor()) {
                copy().bunchSent(bunch, states.state());
                boolean update = bunch.kind() == Bunch.Kind.INITIAL || bunch.kind() == Bunch.Kind.UPDATE;
                bits += update ? bunch.totalBits() : 0;
                count(bunch, update && target.property() == null);
            }
        }
    }

    @Override
    public void withheld(Channel channel, Decision why, long payloadBits) {
        tooLargeBits = channel.actor() == actor ? payloadBits : tooLargeBits;
    }

    @Override
    public void opened(Channel channel, boolean forced) {
        if (channel.actor() == actor) {
            copy().reopened();
            losses().reopened();
            if (forced) {
                states.decided(null);
            }
        }
    }

    @Override
    public void closed(Channel channel, CloseReason reason) {
        if (channel.actor() == actor) {
            copy().closed(reason);
        }
    }

    @Override
    public void levelChanged(String level, boolean loaded) {
        if (loaded) {
            levels.add(level);
        } else {
            levels.removeIf(level::equalsIgnoreCase);
        }
        if (actor != null && connection.isOpen() && level.equalsIgnoreCase(actor.level())) {
            unloadedSeconds = loaded ? unloadedSeconds : server.clock().seconds();
            states.decided(null);
            copy().followLevel();
        }
    }

    @Override
    public void rpcDelivered(Call call, int fieldBits) {
        if (call.actor().id() == target.actor()) {
            add(Kind.RPC_DELIVERED, call, server.clock().since(call.seconds()), Trigger.CALLED);
            copy().delivered(call);
            references.delivered(call);
        }
    }

    @Override
    public void rpcMissed(Call call, Miss reason) {
        if (call.actor().id() == target.actor()) {
            // N3: the default driver asks for the primary viewer alone.
            RelevancyCheck check = server.settings().replication() == ReplicationKind.DEFAULT
                    ? RelevancyCheck.of(server.explanations(), call.actor(), connection.primaryViewer())
                    : RelevancyCheck.of(server.explanations(), call.actor(), connection.client());
            add(
                    Kind.RPC_MISSED,
                    call,
                    0,
                    new Cause.Missed(reason, check, Math.max(call.bits(), tooLargeBits), losses().missed(call)));
        }
    }

    @Override
    public void overflowed(Channel channel, @Nullable Call cause) {
        overflowed = true;
    }

    @Override
    public void lossEvent(LossEvent event) {
        timedOut |= event instanceof LossEvent.TimedOut;
        if (losses != null) {
            losses.lossEvent(event);
        }
    }

    @Override
    public void decided(Actor traced, Decision made) {
        decision = made;
        states.decided(made);
    }

    @Override
    public void ranked(Actor traced, Ranking place) {
        ranking = place;
    }

    @Override
    public void disconnected() {
        left = true;
    }

    /** Only the first flush of a sleeping actor can come after a change that it should have preceded (D10). */
    void flushed() {
        if (states.wake()) {
            copy().flushed();
        }
    }

    void destroying() {
        Actor traced = requireNonNull(actor);
        RelevancyCheck relevancy = RelevancyCheck.of(server.explanations(), traced, connection.client());
        boolean waiting = states.state() == State.AWAITING_TURN || states.state() == State.STARVED;
        if (waiting && relevancy.isRelevant() && connection.isReady() && traced.isReplicated()) {
            copy().destroyedUnsent();
        }
        if (copy().losesChangesToDestroy()) {
            Snapshot last = snapshot(traced, relevancy);
            history.addLastAlive(last);
            history.add(new PairEvent(
                    Kind.LOST_CHANGE, last.seconds(), 0, last.copy().lostWithDestroy(), Trigger.DESTROYED));
        }
    }

    void beginReplication() {
        sent.clear();
        bits = 0;
    }

    void endTick() {
        Bandwidth bandwidth = meter.endTick(server);
        double jumpCm = camera.jumpCm(connection.client());
        if (actor != null && states.state() != State.DISCONNECTED) {
            Clock clock = server.clock();
            RelevancyCheck relevancy = RelevancyCheck.of(server.explanations(), actor, connection.client());
            if (decision != null) {
                latest = new Consideration(
                        clock.tick(),
                        clock.seconds(),
                        decision,
                        server.settings().replication() == ReplicationKind.DEFAULT || !UNLISTED.contains(decision),
                        relevancy,
                        ranking,
                        bandwidth,
                        List.copyOf(sent),
                        decision == Decision.TOO_LARGE ? tooLargeBits : bits);
            }
            states.endTick(server, connection, actor, relevancy.isRelevant(), destroyedSeconds);
            Snapshot now = snapshot(actor, relevancy);
            history.add(now, bunches, initialBunches);
            if (previous != null && previous.isCulled() && jumpCm > 0 && relevancy.isRelevant()) {
                history.add(new PairEvent(Kind.VIEWER_JUMP, now.seconds(), 0, List.of(), new Cause.ViewerJump(jumpCm)));
            }
            previous = now;
            if (now.state().isOver()) {
                finish(now.state() == State.DESTROYED ? Trigger.DESTROYED : Trigger.CLIENT_LEFT);
            }
        }
        decision = null;
        ranking = null;
        tooLargeBits = 0;
        bunches = 0;
        initialBunches = 0;
    }

    /** Ends whatever the client is still waiting for. */
    void finish(Trigger cause) {
        if (copy != null) {
            copy.endStaleness(cause);
            references.finish();
        }
        // What was lost of an actor that is destroyed is still sent again.
        if (losses != null && cause != Trigger.DESTROYED) {
            losses.finish();
        }
    }

    private LossTracker losses() {
        return requireNonNull(losses);
    }

    private void count(Bunch bunch, boolean counts) {
        bunches += counts ? 1 : 0;
        initialBunches += counts && bunch.kind() == Bunch.Kind.INITIAL && !bunch.isRewrite() ? 1 : 0;
    }

    private void add(Kind kind, Call call, double queuedSeconds, Cause cause) {
        callsWithoutOutcome.remove(call.number());
        history.add(new PairEvent(
                kind, call.seconds(), queuedSeconds, List.of(call.rpc().name()), cause));
    }

    private Snapshot snapshot(Actor traced, RelevancyCheck relevancy) {
        Explanations rules = server.explanations();
        Client client = connection.client();
        Channel channel = connection.channelOf(traced);
        boolean open = channel != null && channel.isOpen();
        boolean over = traced.isDestroyed() || !connection.isOpen();
        var actorSide = new Snapshot.ActorSide(
                traced,
                traced.traits(),
                traced.dormancy(),
                rules.canSleep(traced),
                traced.owner(),
                over ? new Explanations.Pace(Double.POSITIVE_INFINITY, 0, 1) : rules.paceOf(traced, connection),
                channel == null ? Channel.DormancyStage.AWAKE : channel.dormancyStage(),
                rules.graceSeconds(traced),
                channel != null && open ? rules.timeoutSeconds(channel) : Double.NaN,
                channel == null ? 0 : channel.queuedMulticasts(),
                target.connection() == null || over ? List.of() : rules.placementOf(traced, connection));
        var linkSide = new Snapshot.LinkSide(
                connection.netSpeedBytesPerSecond(),
                client.isSilent() || connection.isUnheard(),
                overflowed,
                timedOut,
                client.disconnectReason(),
                unloadedSeconds,
                client.hasLevelOf(traced) ? Set.of() : Set.copyOf(levels));
        ClientCopy held = copy().compare(open);
        boolean ordered = connection.isOpen() && !Tracer.isReplay(server.session());
        List<PairEvent> unmapped = ordered ? references.endTick(traced, held, bunches - initialBunches) : List.of();
        Clock clock = server.clock();
        return new Snapshot(
                clock.tick(),
                clock.seconds(),
                states.state(),
                states.sinceSeconds(),
                states.sinceTick(),
                actorSide,
                linkSide,
                relevancy,
                latest,
                held,
                unmapped,
                losses().outstanding());
    }
}
