package dev.repscope.replication;

import dev.repscope.event.Condition;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** ReplicateActor: one evaluation of an actor on one connection (L4 to L8, N7, W7, W10, W11, W13, D4). */
final class Replicator {
    private final Client client;
    private final ConnectionObserver observer;
    private final BunchWriter bunches;
    private final ChannelTable channels;
    private final Seats seats;
    private final Clock clock;
    private final boolean exportPaths;
    private final BitSet exportedTypes = new BitSet();

    private final Blocks blocks = new Blocks();

    // What the current evaluation has chosen to send.
    private final IntArrayList slots = new IntArrayList();
    private final List<Call> calls = new ArrayList<>();

    Replicator(Client client, ConnectionObserver observer, BunchWriter bunches, ChannelTable channels, Model model) {
        this.client = client;
        this.observer = observer;
        this.bunches = bunches;
        this.channels = channels;
        this.seats = model.seats();
        this.clock = model.clock();
        this.exportPaths = model.settings().exportPaths();
    }

    /** W9, D6. */
    boolean isPaused(Channel channel) {
        bunches.endPauseIfAcked(channel);
        return channel.is(Flag.PAUSED_UNTIL_ACKED) || channel.sleep() == Channel.Sleep.SETTLED;
    }

    /** Returns SENT, NOTHING_TO_SEND, TOO_LARGE or OVERFLOWED. */
    Decision evaluate(Channel channel) {
        boolean initial = !channel.isInitialSent();
        boolean openingAcked = channel.isOpeningAcked(clock.tick());
        if (!calls.isEmpty()) {
            calls.clear();
        }
        if (channel.is(Flag.HAS_BACKLOG)) {
            takeUpBacklog(channel, openingAcked);
        }
        chooseProperties(channel, initial);
        boolean hasNews = initial || !slots.isEmpty() || !calls.isEmpty();
        Decision decision = hasNews ? send(channel, initial) : Decision.NOTHING_TO_SEND;
        channel.setLastUpdateSeconds(clock.seconds());
        channel.set(Flag.CATCHING_UP, false);
        if (channel.sleep() == Channel.Sleep.PENDING
                && slots.isEmpty()
                && openingAcked
                && channel.arePropertiesAcked(clock.tick())) {
            channels.settle(channel);
        }
        return decision;
    }

    private void takeUpBacklog(Channel channel, boolean openingAcked) {
        Backlog backlog = channel.backlog();
        if (openingAcked && !backlog.toResend.isEmpty()) {
            backlog.toResend.stream()
                    .forEach(slot -> channel.setSentVersion(slot, -Math.abs(channel.sentVersion(slot))));
            backlog.toResend.clear();
        }
        for (Call call : backlog.multicasts) {
            if (Conditions.permits(call.rpc().component(), channel.actor(), client, false)) {
                calls.add(call);
            }
        }
        if (backlog.isEmpty()) {
            channel.dropBacklog();
        }
    }

    private void chooseProperties(Channel channel, boolean initial) {
        slots.clear();
        PropertyState[] states = seats.properties(channel.seat());
        for (int slot = 0; slot < states.length; slot++) {
            PropertyState state = states[slot];
            Condition condition = state.condition();
            ActorType.Component component = state.property().component();
            boolean compared = state.isActive()
                    && (initial || condition != Condition.INITIAL_ONLY)
                    && (component == null || Conditions.permits(component, channel.actor(), client, initial));
            if (compared
                    && state.compare() != (initial ? 0 : channel.sentVersion(slot))
                    && (condition == Condition.NONE
                            || Conditions.permits(condition, channel.actor(), client, initial))) {
                slots.add(slot);
            }
        }
    }

    private Decision send(Channel channel, boolean initial) {
        Bunch bunch = bunches.begin(initial ? Bunch.Kind.INITIAL : Bunch.Kind.UPDATE, channel);
        PropertyState[] states = seats.properties(channel.seat());
        if (initial) {
            addSpawnData(bunch, channel);
        }
        addBlocks(bunch, states);
        if (bunches.isTooLarge()) {
            return Decision.TOO_LARGE;
        }
        if (bunches.wouldOverflow()) {
            return Decision.OVERFLOWED;
        }
        if (initial) {
            markSpawned(channel);
        }
        if (!slots.isEmpty()) {
            markPropertiesSent(bunch, channel, states, initial);
        }
        if (!calls.isEmpty()) {
            markCallsDelivered(channel);
        }
        bunches.send(channel.index());
        if (bunch.closes) {
            channel.set(Flag.TEMPORARY_SENT, true);
            channels.closedByItsBunch(channel, CloseReason.TEMPORARY);
        }
        return Decision.SENT;
    }

    private void addSpawnData(Bunch bunch, Channel channel) {
        Actor actor = channel.actor();
        bunch.closes = actor.traits().temporary();
        bunch.spawnBits = actor.isPlaced() ? Wire.GUID : Wire.DYNAMIC_SPAWN_DATA;
        boolean exported = actor.isPlaced()
                ? channel.is(Flag.PATH_EXPORTED)
                : exportedTypes.get(actor.type().index());
        if (exportPaths && !exported) {
            bunch.exportBits = actor.isPlaced() ? Wire.STARTUP_ACTOR_EXPORT : Wire.CLASS_EXPORT;
        }
    }

    private void addBlocks(Bunch bunch, PropertyState[] states) {
        for (int i = 0; i < slots.size(); i++) {
            PropertyState state = states[slots.getInt(i)];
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
            channel.set(Flag.PATH_EXPORTED, true);
        } else {
            exportedTypes.set(channel.actor().type().index());
        }
        channel.forgetSentVersions();
        channel.set(Flag.CLIENT_HAS_COPY, true);
    }

    private void markPropertiesSent(Bunch bunch, Channel channel, PropertyState[] states, boolean initial) {
        channel.addProperties(bunches.ackTick());
        boolean mayOvertakeOpening = !channel.isOpeningAcked(clock.tick()) && !bunches.goesReliably();
        for (int i = 0; i < slots.size(); i++) {
            int slot = slots.getInt(i);
            PropertyState state = states[slot];
            int bits = bitsOf(state);
            if (!initial && state.isInterpolatedSince(channel.lastUpdateSeconds())) {
                bunch.interpolatedBits += bits;
            }
            observer.propertySent(channel, state, bits, initial ? Double.NaN : waitedSeconds(channel, state));
            channel.setSentVersion(slot, state.version());
            if (mayOvertakeOpening) {
                channel.backlog().toResend.set(slot);
            }
        }
    }

    private double waitedSeconds(Channel channel, PropertyState state) {
        // Math.max passes on the NaN of a resend, whose value the client already holds.
        return channel.is(Flag.CATCHING_UP)
                ? Double.NaN
                : clock.since(Math.max(channel.staleSinceSeconds(state), channel.lastUpdateSeconds()));
    }

    private void markCallsDelivered(Channel channel) {
        calls.forEach(call -> observer.rpcDelivered(call, Wire.rpc(call.bits())));
        channel.backlog()
                .multicasts
                .removeIf(call -> Conditions.permits(call.rpc().component(), channel.actor(), client, false));
    }

    private static int bitsOf(PropertyState state) {
        return Wire.property(state.property().handle(), state.valueBits());
    }
}
