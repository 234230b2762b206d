package dev.repscope.replication;

import dev.repscope.event.Condition;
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
    private final Seats seats;
    private final PropertyTable properties;
    private final Comparisons comparisons;
    private final Clock clock;
    private final boolean exportPaths;
    private final BitSet exportedTypes = new BitSet();

    private final Blocks blocks = new Blocks();

    // What the current evaluation has chosen to send.
    private final List<PropertyState> chosen = new ArrayList<>();
    private final List<Call> calls = new ArrayList<>();

    Replicator(Client client, ConnectionObserver observer, BunchWriter bunches, ChannelTable channels, Model model) {
        this.client = client;
        this.observer = observer;
        this.bunches = bunches;
        this.channels = channels;
        this.seats = model.seats();
        this.properties = model.properties();
        this.comparisons = model.comparisons();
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
        boolean hasNews = initial || !chosen.isEmpty() || !calls.isEmpty();
        Decision decision = hasNews ? send(channel, initial) : Decision.NOTHING_TO_SEND;
        channel.setLastUpdateSeconds(clock.seconds());
        channel.set(Flag.CATCHING_UP, false);
        channel.set(Flag.SEEN_OPENING_ACKED, openingAcked && channel.isOpen());
        if (channel.sleep() == Channel.Sleep.PENDING
                && chosen.isEmpty()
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
        chosen.clear();
        for (int row = seats.firstPropertyRow(channel.seat()); row != PropertyTable.NONE; row = properties.next(row)) {
            PropertyState state = properties.state(row);
            boolean compared = state.isActive()
                    && (initial || state.condition() != Condition.INITIAL_ONLY)
                    && Conditions.permits(state.property().component(), channel.actor(), client, initial);
            if (compared
                    && comparisons.of(channel.connection().worker()).compare(row)
                            != (initial ? 0 : channel.sentVersion(state.slot()))
                    && Conditions.permits(state.condition(), channel.actor(), client, initial)) {
                chosen.add(state);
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
        if (!chosen.isEmpty()) {
            markPropertiesSent(bunch, channel, initial);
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

    private void addBlocks(Bunch bunch) {
        for (PropertyState state : chosen) {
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

    private void markPropertiesSent(Bunch bunch, Channel channel, boolean initial) {
        channel.addProperties(bunches.ackTick());
        boolean mayOvertakeOpening = !channel.isOpeningAcked(clock.tick()) && !bunches.goesReliably();
        for (PropertyState state : chosen) {
            int bits = bitsOf(state);
            if (!initial && properties.isInterpolatedSince(state.row(), channel.lastUpdateSeconds())) {
                bunch.interpolatedBits += bits;
            }
            observer.propertySent(channel, state, bits, initial ? Double.NaN : waitedSeconds(channel, state));
            channel.setSentVersion(state.slot(), state.version());
            if (mayOvertakeOpening) {
                channel.backlog().toResend.set(state.slot());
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

    private int bitsOf(PropertyState state) {
        return properties.wireBits(state.row());
    }
}
