package dev.repscope.replication;

import dev.repscope.event.Condition;
import dev.repscope.settings.Settings;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** ReplicateActor: one evaluation of an actor on one connection (L4 to L8, N7, W7, W10, W11, W13, D4). */
final class Replicator {
    private final Client client;
    private final ConnectionObserver observer;
    private final BunchWriter bunches;
    private final ChannelTable channels;
    private final Clock clock;
    private final boolean exportPaths;
    private final BitSet exportedTypes = new BitSet();

    // What the current evaluation has chosen to send.
    private final List<PropertyState> properties = new ArrayList<>();
    private final List<Call> calls = new ArrayList<>();
    private final Blocks blocks = new Blocks();

    Replicator(
            Client client,
            ConnectionObserver observer,
            BunchWriter bunches,
            ChannelTable channels,
            Clock clock,
            Settings settings) {
        this.client = client;
        this.observer = observer;
        this.bunches = bunches;
        this.channels = channels;
        this.clock = clock;
        this.exportPaths = settings.exportPaths();
    }

    /** W9, D6. */
    boolean isPaused(Channel channel) {
        if (channel.pausedUntilAcked && channel.unacknowledgedReliables(clock.tick()) == 0) {
            channel.pausedUntilAcked = false;
        }
        return channel.pausedUntilAcked || channel.sleep == Channel.Sleep.SETTLED;
    }

    /** Returns SENT, NOTHING_TO_SEND, TOO_LARGE or OVERFLOWED. */
    Decision evaluate(Channel channel) {
        boolean initial = !channel.isInitialSent();
        boolean openingAcked = channel.openAckTick <= clock.tick();
        if (openingAcked && channel.toResend != null) {
            channel.toResend.stream().forEach(channel::markForResend);
            channel.toResend = null;
        }
        chooseProperties(channel, initial);
        chooseCalls(channel);
        boolean hasNews = initial || !properties.isEmpty() || !calls.isEmpty();
        Decision decision = hasNews ? send(channel, initial) : Decision.NOTHING_TO_SEND;
        channel.lastUpdateSeconds = clock.seconds();
        channel.catchingUp = false;
        if (channel.sleep == Channel.Sleep.PENDING
                && properties.isEmpty()
                && openingAcked
                && channel.propertyAckTick <= clock.tick()) {
            channels.settle(channel);
        }
        return decision;
    }

    private void chooseProperties(Channel channel, boolean initial) {
        properties.clear();
        Actor actor = channel.actor();
        for (PropertyState state : channel.netActor().propertyArray()) {
            Condition condition = state.condition();
            boolean compared = state.isActive()
                    && (initial || condition != Condition.INITIAL_ONLY)
                    && Conditions.permits(state.property().component(), actor, client, initial);
            if (compared
                    && state.compare() != (initial ? 0 : channel.sentVersion(state))
                    && (condition == Condition.NONE || Conditions.permits(condition, actor, client, initial))) {
                properties.add(state);
            }
        }
    }

    private void chooseCalls(Channel channel) {
        calls.clear();
        if (channel.queuedMulticasts != null) {
            for (Call call : channel.queuedMulticasts) {
                if (Conditions.permits(call.rpc().component(), channel.actor(), client, false)) {
                    calls.add(call);
                }
            }
        }
    }

    private Decision send(Channel channel, boolean initial) {
        Bunch bunch = bunches.begin(initial ? Bunch.Kind.INITIAL : Bunch.Kind.UPDATE, channel);
        if (initial) {
            addSpawnData(bunch, channel);
        }
        addBlocks(bunch);
        if (bunches.isTooLarge()) {
            return Decision.TOO_LARGE;
        }
        if (bunches.wouldOverflow()) {
            return Decision.OVERFLOWED;
        }
        if (initial) {
            markSpawned(channel);
        }
        markPropertiesSent(bunch, channel, initial);
        markCallsDelivered(channel);
        bunches.send(channel.index);
        if (bunch.closes) {
            channel.temporarySent = true;
            channels.closedByItsBunch(channel, CloseReason.TEMPORARY);
        }
        return Decision.SENT;
    }

    private void addSpawnData(Bunch bunch, Channel channel) {
        Actor actor = channel.actor();
        bunch.closes = actor.traits().temporary();
        bunch.spawnBits = actor.isPlaced() ? Wire.GUID : Wire.DYNAMIC_SPAWN_DATA;
        boolean exported = actor.isPlaced()
                ? channel.pathExported
                : exportedTypes.get(actor.type().index());
        if (exportPaths && !exported) {
            bunch.exportBits = actor.isPlaced() ? Wire.STARTUP_ACTOR_EXPORT : Wire.CLASS_EXPORT;
        }
    }

    private void addBlocks(Bunch bunch) {
        for (int i = 0; i < properties.size(); i++) {
            PropertyState state = properties.get(i);
            int bits = bitsOf(state);
            blocks.addProperty(state.property().component(), bits);
            bunch.propertyBits += bits;
        }
        for (int i = 0; i < calls.size(); i++) {
            Call call = calls.get(i);
            int bits = Wire.rpc(call.bits());
            blocks.addCall(call.rpc().component(), bits);
            bunch.rpcBits += bits;
        }
        bunch.framingBits = blocks.takeFramingBits();
    }

    private void markSpawned(Channel channel) {
        if (channel.actor().isPlaced()) {
            channel.pathExported = true;
        } else {
            exportedTypes.set(channel.actor().type().index());
        }
        channel.forgetSentVersions();
        channel.clientHasCopy = true;
    }

    private void markPropertiesSent(Bunch bunch, Channel channel, boolean initial) {
        if (properties.isEmpty()) {
            return;
        }
        channel.propertyAckTick = Math.max(channel.propertyAckTick, bunches.ackTick());
        boolean mayOvertakeOpening = channel.openAckTick > clock.tick() && !bunches.goesReliably();
        for (int i = 0; i < properties.size(); i++) {
            PropertyState state = properties.get(i);
            int bits = bitsOf(state);
            if (!initial && state.isInterpolatedSince(channel.lastUpdateSeconds)) {
                bunch.interpolatedBits += bits;
            }
            observer.propertySent(channel, state, bits, initial ? Double.NaN : waitedSeconds(channel, state));
            channel.setSentVersion(state, state.version());
            if (mayOvertakeOpening) {
                if (channel.toResend == null) {
                    channel.toResend = new BitSet();
                }
                channel.toResend.set(state.slot());
            }
        }
    }

    private double waitedSeconds(Channel channel, PropertyState state) {
        // Math.max passes on the NaN of a resend, whose value the client already holds.
        return channel.catchingUp
                ? Double.NaN
                : clock.since(Math.max(channel.staleSinceSeconds(state), channel.lastUpdateSeconds));
    }

    private void markCallsDelivered(Channel channel) {
        List<Call> queued = channel.queuedMulticasts;
        if (queued == null || calls.isEmpty()) {
            return;
        }
        calls.forEach(call -> observer.rpcDelivered(call, Wire.rpc(call.bits())));
        queued.removeIf(call -> Conditions.permits(call.rpc().component(), channel.actor(), client, false));
        if (queued.isEmpty()) {
            channel.queuedMulticasts = null;
        }
    }

    private static int bitsOf(PropertyState state) {
        return Wire.property(state.property().handle(), state.valueBits());
    }
}
