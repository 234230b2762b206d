package dev.repscope.replication.plain;

import dev.repscope.event.ActorField;
import dev.repscope.event.Condition;
import dev.repscope.replication.Entry.Kind;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Miss;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One actor on one connection, from an open to its close. A reopen makes a new one. */
final class Channel {
    final Actor actor;

    /** Seen to change, and not yet sent here. */
    final Set<Property> changed = new HashSet<>();

    /** Marked by a NAK, and not sent since (K11). */
    final Set<Property> naked = new HashSet<>();

    final List<Call> queue = new ArrayList<>();
    double relevantTime;
    double lastUpdateTime;
    boolean initialSent;
    boolean pendingDormancy;
    boolean settled;

    private final Run run;
    private final Connection connection;
    private final int index;
    private final Set<Property> sentBeforeOpenAck = new HashSet<>();
    private final Set<Property> dueAgain = new HashSet<>();
    private final Map<Property, Integer> serials = new HashMap<>();
    private final ClientChannel end = new ClientChannel();
    private final List<Parcel.Content> slots = new ArrayList<>();
    private final List<Parcel> updatesOnWire = new ArrayList<>();
    private List<Parcel> opening;
    private long propertyAckTick;
    private boolean waitsForPieces;

    Channel(Run run, Connection connection, Actor actor, int index) {
        this.run = run;
        this.connection = connection;
        this.actor = actor;
        this.index = index;
        relevantTime = run.now;
        lastUpdateTime = run.now - run.settings.spawnPrioritySeconds();
        actor.properties().stream()
                .filter(property -> property.everSeenToChange)
                .forEach(changed::add);
    }

    boolean isOpen() {
        return connection.channels.get(actor) == this;
    }

    private int unacknowledged() {
        while (isOpeningAcknowledged() && !slots.isEmpty() && slots.get(0).ackTick <= run.tick) {
            slots.remove(0);
        }
        waitsForPieces &= !slots.isEmpty();
        return slots.size();
    }

    private boolean isOpeningAcknowledged() {
        return opening != null && opening.stream().allMatch(parcel -> parcel.content.ackTick <= run.tick);
    }

    /** Whether only a NAK gives a reason to send it. */
    boolean isMereRepair(Property property) {
        return naked.contains(property) && !changed.contains(property);
    }

    /** B2, B11. */
    boolean isBufferFull() {
        return unacknowledged() >= run.settings.reliableBuffer() - 1;
    }

    /** W9, D6, R6. */
    boolean isPaused() {
        return (unacknowledged() > 0 && waitsForPieces)
                || settled
                || (initialSent && connection.pausedOverrides.getOrDefault(actor, false));
    }

    /** Returns whether it sent a bunch. */
    boolean evaluate(Comparisons comparisons) {
        lastUpdateTime = run.now;
        Audience audience = Audience.of(run, actor, connection, !initialSent);
        compare(audience, comparisons);
        boolean openAcknowledged = isOpeningAcknowledged();
        if (openAcknowledged) {
            dueAgain.addAll(sentBeforeOpenAck);
            sentBeforeOpenAck.clear();
        }
        Message message = compose(audience);
        updatesOnWire.removeIf(Parcel::isAnswered);
        settled = pendingDormancy
                && updatesOnWire.isEmpty()
                && message.properties.isEmpty()
                && openAcknowledged
                && propertyAckTick <= run.tick;
        boolean nothingToSay = initialSent && message.properties.isEmpty() && message.calls.isEmpty();
        if (nothingToSay || message.isTooLarge() || !send(message)) {
            return false;
        }
        noteSent(message, openAcknowledged);
        return true;
    }

    /** L4, L7, Z44. */
    private void compare(Audience audience, Comparisons comparisons) {
        for (Property property : actor.properties()) {
            boolean compared = property.active
                    && audience.getsComponent(property.component)
                    && (audience.initial() || property.condition() != Condition.INITIAL_ONLY);
            if (compared && property.differsFromSnapshot()) {
                comparisons.found(this, property);
            }
        }
    }

    private Message compose(Audience audience) {
        Message message = new Message(run, connection, actor, initialSent ? Bunch.Kind.UPDATE : Bunch.Kind.INITIAL);
        message.closes = !initialSent && actor.is(ActorField.NET_TEMPORARY);
        for (Property property : actor.properties()) {
            if ((changed.contains(property) || dueAgain.contains(property) || naked.contains(property))
                    && property.active
                    && audience.getsComponent(property.component)
                    && audience.satisfies(property.condition())) {
                message.properties.add(property);
                message.serials.put(property, serials.getOrDefault(property, 0) + (changed.contains(property) ? 1 : 0));
            }
        }
        queue.stream()
                .filter(call -> audience.getsComponent(call.rpc().component()))
                .forEach(message.calls::add);
        return message;
    }

    private void noteSent(Message message, boolean openAcknowledged) {
        message.properties.forEach(changed::remove);
        message.properties.forEach(dueAgain::remove);
        message.properties.forEach(naked::remove);
        serials.putAll(message.serials);
        queue.removeAll(message.calls);
        if (!message.properties.isEmpty() && connection.wire == null) {
            propertyAckTick = Math.max(propertyAckTick, connection.ackTick());
        } else if (!message.properties.isEmpty()) {
            propertyAckTick = 0;
            updatesOnWire.addAll(message.parcels);
        }
        if (!openAcknowledged && !message.isReliable()) {
            sentBeforeOpenAck.addAll(message.properties);
        }
        if (!initialSent) {
            initialSent = true;
            opening = message.parcels;
        }
        if (message.closes) {
            connection.sentTemporaries.add(actor);
            closed(CloseReason.TEMPORARY);
        }
    }

    /** Returns false if it overflowed the reliable buffer, which closes the connection (B11). */
    boolean send(Message message) {
        if (message.isReliable() && unacknowledged() + message.pieceCount() >= run.settings.reliableBuffer()) {
            connection.overflow(actor);
            return false;
        }
        waitsForPieces |= message.reachesPieceThreshold();
        boolean reliable = message.isReliable();
        for (Parcel parcel : message.write(this, end, index)) {
            if (reliable) {
                slots.add(parcel.content);
            }
        }
        return true;
    }

    void close(CloseReason reason) {
        new Message(run, connection, actor, Bunch.Kind.CLOSE).write(this, end, index);
        closed(reason);
    }

    private void closed(CloseReason reason) {
        dropQueue(Miss.CHANNEL_CLOSED);
        connection.channels.remove(actor);
        connection.closedByIndex.put(index, end);
        List<Parcel.Content> closing = connection.closing.computeIfAbsent(actor, any -> new ArrayList<>());
        closing.removeIf(content -> content.sequence == 0 || content.ackTick <= run.tick);
        closing.addAll(end.awaited);
        connection.log(Kind.CLOSED, actor, reason.id(), 0);
    }

    void dropQueue(Miss reason) {
        queue.forEach(call -> call.miss(run, connection, reason));
        queue.clear();
    }
}
