package dev.repscope.traffic;

import dev.repscope.world.Actor;
import org.jspecify.annotations.Nullable;

/** Tells two observers, in order. */
record ConnectionObserverPair(ConnectionObserver first, ConnectionObserver second) implements ConnectionObserver {

    @Override
    public void packetSent(int bytes) {
        first.packetSent(bytes);
        second.packetSent(bytes);
    }

    @Override
    public void sent(Batch batch) {
        first.sent(batch);
        second.sent(batch);
    }

    @Override
    public void opened(Channel channel, boolean forced) {
        first.opened(channel, forced);
        second.opened(channel, forced);
    }

    @Override
    public void closed(Channel channel, CloseReason reason) {
        first.closed(channel, reason);
        second.closed(channel, reason);
    }

    @Override
    public void nearMiss(Channel channel) {
        first.nearMiss(channel);
        second.nearMiss(channel);
    }

    @Override
    public void absenceEnded(Channel channel, double seconds, boolean respawned) {
        first.absenceEnded(channel, seconds, respawned);
        second.absenceEnded(channel, seconds, respawned);
    }

    @Override
    public void withheld(Channel channel, Decision decision, long payloadBits) {
        first.withheld(channel, decision, payloadBits);
        second.withheld(channel, decision, payloadBits);
    }

    @Override
    public void levelChanged(String level, boolean loaded) {
        first.levelChanged(level, loaded);
        second.levelChanged(level, loaded);
    }

    @Override
    public void saturated(int deferred, long cutOffPriority) {
        first.saturated(deferred, cutOffPriority);
        second.saturated(deferred, cutOffPriority);
    }

    @Override
    public void waitEnded(Channel channel, boolean served) {
        first.waitEnded(channel, served);
        second.waitEnded(channel, served);
    }

    @Override
    public void rpcDelivered(Call call, int bits) {
        first.rpcDelivered(call, bits);
        second.rpcDelivered(call, bits);
    }

    @Override
    public void rpcMissed(Call call, Miss reason) {
        first.rpcMissed(call, reason);
        second.rpcMissed(call, reason);
    }

    @Override
    public void reliableBufferUsed(Channel channel, int unacknowledged) {
        first.reliableBufferUsed(channel, unacknowledged);
        second.reliableBufferUsed(channel, unacknowledged);
    }

    @Override
    public void overflowed(Channel channel, @Nullable Call cause) {
        first.overflowed(channel, cause);
        second.overflowed(channel, cause);
    }

    @Override
    public void released(Channel channel) {
        first.released(channel);
        second.released(channel);
    }

    @Override
    public void measured(long bytes, int channels) {
        first.measured(bytes, channels);
        second.measured(bytes, channels);
    }

    @Override
    public void decided(Actor actor, Decision decision) {
        first.decided(actor, decision);
        second.decided(actor, decision);
    }

    @Override
    public void ranked(Actor actor, Ranking ranking) {
        first.ranked(actor, ranking);
        second.ranked(actor, ranking);
    }

    @Override
    public void disconnected() {
        first.disconnected();
        second.disconnected();
    }
}
