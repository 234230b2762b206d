package dev.repscope.replication.plain;

import dev.repscope.event.ActorField;
import dev.repscope.event.Condition;
import dev.repscope.replication.Entry.Kind;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Miss;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** One actor on one connection, from an open to its close. A reopen makes a new one. */
final class Channel {
    final Actor actor;

    /** Seen to change, and not yet sent here. */
    final Set<Property> changed = new HashSet<>();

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
    private final List<Long> reliableAckTicks = new ArrayList<>();
    private long openAckTick = Long.MAX_VALUE;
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
        reliableAckTicks.removeIf(ackTick -> ackTick <= run.tick);
        waitsForPieces &= !reliableAckTicks.isEmpty();
        return reliableAckTicks.size();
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
        boolean openAcknowledged = openAckTick <= run.tick;
        if (openAcknowledged) {
            changed.addAll(sentBeforeOpenAck);
            sentBeforeOpenAck.clear();
        }
        Message message = compose(audience);
        settled = pendingDormancy && message.properties.isEmpty() && openAcknowledged && propertyAckTick <= run.tick;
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
            if (changed.contains(property)
                    && property.active
                    && audience.getsComponent(property.component)
                    && audience.satisfies(property.condition())) {
                message.properties.add(property);
            }
        }
        queue.stream()
                .filter(call -> audience.getsComponent(call.rpc().component()))
                .forEach(message.calls::add);
        return message;
    }

    private void noteSent(Message message, boolean openAcknowledged) {
        message.properties.forEach(changed::remove);
        queue.removeAll(message.calls);
        if (!message.properties.isEmpty()) {
            propertyAckTick = Math.max(propertyAckTick, connection.ackTick());
        }
        if (!openAcknowledged && !message.isReliable()) {
            sentBeforeOpenAck.addAll(message.properties);
        }
        if (!initialSent) {
            initialSent = true;
            openAckTick = connection.ackTick();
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
        int bunches = message.write(this, index);
        for (int i = 0; reliable && i < bunches; i++) {
            reliableAckTicks.add(connection.ackTick());
        }
        return true;
    }

    void close(CloseReason reason) {
        new Message(run, connection, actor, Bunch.Kind.CLOSE).write(this, index);
        closed(reason);
    }

    private void closed(CloseReason reason) {
        dropQueue(Miss.CHANNEL_CLOSED);
        connection.channels.remove(actor);
        connection.indexFreeFrom.put(index, connection.ackTick());
        connection.closeAckTicks.put(actor, connection.ackTick());
        connection.log(Kind.CLOSED, actor, reason.id(), 0);
    }

    void dropQueue(Miss reason) {
        queue.forEach(call -> call.miss(run, connection, reason));
        queue.clear();
    }
}
