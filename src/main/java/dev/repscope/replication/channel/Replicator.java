package dev.repscope.replication.channel;

import dev.repscope.event.Condition;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.state.Conditions;
import dev.repscope.replication.state.PropertyTable;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Decision;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** ReplicateActor: compares an actor's properties for one connection, and sends what is new (L4 to L8, N7, W7, D4). */
public final class Replicator {
    private final NetConnection connection;
    private final Client client;
    private final ChannelTable channels;
    private final BunchWriter bunches;
    private final ActorTable actors;
    private final PropertyTable properties;
    private final Clock clock;
    private final Blocks blocks = new Blocks();

    public Replicator(ChannelTable channels, ActorTable actors, Clock clock) {
        this.connection = channels.connection();
        this.client = connection.client();
        this.channels = channels;
        this.bunches = channels.bunches();
        this.actors = actors;
        this.properties = actors.properties();
        this.clock = clock;
    }

    /** The channel's IsNetReady: there is budget, and room in its reliable buffer (X6). */
    public boolean isNetReady(ActorChannel channel) {
        return connection.packets().isNetReady() && !bunches.isBufferFull(channel);
    }

    /** One scheduled evaluation of an open channel (X6), unless it is paused (W9, D6, R6). */
    public Decision evaluate(ActorChannel channel) {
        if (bunches.isPausedUntilAcked(channel) || channel.is(Channel.DormancyStage.READY)) {
            return Decision.PAUSED;
        }
        if (actors.isPausedFor(channel.actorSlot(), client) && channel.is(Flag.INITIAL_SENT)) {
            return withhold(channel, Decision.PAUSED_BY_GAME, 0);
        }
        bunches.batch().addEvaluation(channel.actorSlot());
        return replicate(channel, null);
    }

    /** What is left of {@link #evaluate} on a {@linkplain QuietChannels quiet} channel. */
    public void evaluateQuiet(ActorChannel channel) {
        bunches.batch().addEvaluation(channel.actorSlot());
        channel.setLastUpdateSeconds(clock.seconds());
    }

    /** Tells the observer that nothing can go, and returns why. */
    public Decision withhold(ActorChannel channel, Decision why, long payloadBits) {
        connection.observer().withheld(channel, why, payloadBits);
        return why;
    }

    /**
     * Returns SENT, NOTHING_TO_SEND, TOO_LARGE or OVERFLOWED.
     *
     * @param cause the call that needs the channel open, or null for an evaluation
     */
    Decision replicate(ActorChannel channel, @Nullable Call cause) {
        boolean initial = !channel.is(Flag.INITIAL_SENT);
        List<Call> calls = channel.is(Flag.HAS_BACKLOG) ? takeUpBacklog(channel) : null;
        int changed = draftChangedProperties(channel, initial);
        boolean hasNews = initial || changed > 0 || calls != null;
        Decision decision = hasNews ? send(channel, initial, changed, calls, cause) : Decision.NOTHING_TO_SEND;
        channel.setLastUpdateSeconds(clock.seconds());
        channel.set(Flag.CATCHING_UP, false);
        channel.set(Flag.FOUND_NOTHING, !hasNews);
        if (channel.is(Channel.DormancyStage.PENDING) && changed == 0 && isAllAcked(channel)) {
            channels.markReadyForDormancy(channel);
        }
        return decision;
    }

    /** Marks what is due for a resend (W13), and returns the queued multicasts that may go now, or null for none. */
    private @Nullable List<Call> takeUpBacklog(ActorChannel channel) {
        Backlog backlog = channel.backlog();
        if (!backlog.toResend.isEmpty() && channel.isOpeningAcked()) {
            backlog.toResend.stream().forEach(ordinal -> channel.sendAgain(ordinal, false));
            backlog.toResend.clear();
        }
        if (backlog.hasNothingToSend() && channel.unacknowledgedReliables() == 0) {
            channel.dropBacklog();
        }
        if (backlog.multicasts.isEmpty()) {
            return null;
        }
        List<Call> calls = new ArrayList<>(backlog.multicasts);
        calls.removeIf(call -> !mayGo(call, channel));
        return calls.isEmpty() ? null : calls;
    }

    /** Returns how many properties differ from what the client holds, and may go to it. */
    private int draftChangedProperties(ActorChannel channel, boolean initial) {
        int slot = channel.actorSlot();
        int changed = 0;
        for (int row = actors.firstPropertyRow(slot), ordinal = 0;
                row != PropertyTable.NONE;
                row = properties.next(row), ordinal++) {
            Condition condition = properties.condition(row);
            boolean compared = properties.isActive(row)
                    && (initial || condition != Condition.INITIAL_ONLY)
                    && Conditions.permits(properties.component(row), actors, slot, client, initial);
            if (compared
                    && isNew(bunches.batch().comparisons().compare(row), channel, ordinal, initial)
                    && Conditions.permits(condition, actors, slot, client, initial)) {
                OutBatch.OutProperty drafted = bunches.batch().beginProperty(changed++, row);
                drafted.ordinal = ordinal;
                int valueBits = properties.valueBits(row);
                drafted.bits = BunchBits.property(
                        properties.handle(row),
                        initial ? channel.actor().wholeValueBits(properties.property(row), valueBits) : valueBits);
                blocks.addProperty(properties.component(row), drafted.bits);
            }
        }
        return changed;
    }

    private static boolean isNew(int version, ActorChannel channel, int ordinal, boolean initial) {
        return initial ? version != 0 : !channel.holds(ordinal, version);
    }

    private Decision send(
            ActorChannel channel, boolean initial, int changed, @Nullable List<Call> calls, @Nullable Call cause) {
        OutBunch bunch = bunches.begin(initial ? Bunch.Kind.INITIAL : Bunch.Kind.UPDATE, channel);
        bunch.fromEvaluation = cause == null;
        if (initial) {
            addSpawnData(bunch, channel);
        }
        for (int number = 0; number < changed; number++) {
            bunch.propertyBits += bunches.batch().draftedProperty(number).bits;
        }
        if (calls != null) {
            addCalls(bunch, calls);
        }
        bunch.framingBits = blocks.takeFramingBits();
        if (bunches.isTooLarge(bunch)) {
            return withhold(channel, Decision.TOO_LARGE, bunch.payloadBits());
        }
        if (bunches.wouldOverflow(bunch, channel)) {
            connection.overflow(channel, cause);
            return Decision.OVERFLOWED;
        }
        if (initial) {
            markSpawned(channel);
        }
        if (changed > 0) {
            markPropertiesSent(bunch, channel, initial, changed);
        }
        if (calls != null) {
            channel.backlog().multicasts.removeIf(call -> mayGo(call, channel));
        }
        boolean temporary = bunch.closes;
        bunches.send(bunch, channel, changed, calls == null ? List.of() : calls);
        if (temporary) {
            channel.set(Flag.TEMPORARY_SENT, true);
            channels.closedByItsBunch(channel, CloseReason.TEMPORARY);
        }
        return Decision.SENT;
    }

    /** W10, W11, X13. */
    private void addSpawnData(OutBunch bunch, ActorChannel channel) {
        Actor actor = channel.actor();
        bunch.closes = actor.traits().temporary();
        bunch.spawnBits = BunchBits.spawnData(actor);
        bunch.exportBits = bunches.exports().bitsFor(channel);
    }

    private void addCalls(OutBunch bunch, List<Call> calls) {
        for (Call call : calls) {
            int bits = BunchBits.rpc(call.bits());
            blocks.addCall(call.rpc().component(), bits);
            bunch.rpcBits += bits;
        }
    }

    private void markSpawned(ActorChannel channel) {
        channel.forgetSentVersions();
        channel.set(Flag.CLIENT_HAS_COPY, true);
        channel.set(Flag.DESTROYED_ON_CLIENT, false);
    }

    private void markPropertiesSent(OutBunch bunch, ActorChannel channel, boolean initial, int changed) {
        boolean mayOvertakeOpening = !channel.isOpeningAcked() && !bunches.goesReliably(bunch);
        double lastUpdateSeconds = channel.lastUpdateSeconds();
        for (int number = 0; number < changed; number++) {
            OutBatch.OutProperty sent = bunches.batch().draftedProperty(number);
            if (!initial && properties.isInterpolatedSince(sent.row(), lastUpdateSeconds)) {
                bunch.interpolatedBits += sent.bits;
            }
            sent.heldVersion = channel.sentVersion(sent.ordinal);
            if (channel.isNaked(sent.ordinal) && sent.isRepeat()) {
                bunch.repairBits += sent.bits;
            }
            sent.previousUpdateSeconds = initial || channel.is(Flag.CATCHING_UP) ? Double.NaN : lastUpdateSeconds;
            channel.setSentVersion(sent.ordinal, properties.version(sent.row()));
            if (mayOvertakeOpening) {
                channel.backlog().toResend.set(sent.ordinal);
            }
        }
    }

    /** A multicast on a component waits while that component's condition is false (L8). */
    private boolean mayGo(Call call, ActorChannel channel) {
        return Conditions.permits(call.rpc().component(), actors, channel.actorSlot(), client, false);
    }

    private boolean isAllAcked(ActorChannel channel) {
        return channel.isOpeningAcked() && channel.arePropertiesAnswered();
    }
}
