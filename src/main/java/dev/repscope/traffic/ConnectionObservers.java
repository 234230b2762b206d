package dev.repscope.traffic;

import dev.repscope.world.Actor;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells several observers, in order. An event that comes by the million goes only to those that listen for it. */
final class ConnectionObservers implements ConnectionObserver {
    private final ConnectionObserver[] all;
    private final ConnectionObserver[] packetSent;
    private final ConnectionObserver[] sent;
    private final ConnectionObserver[] opened;
    private final ConnectionObserver[] closed;
    private final ConnectionObserver[] waitEnded;
    private final ConnectionObserver[] rpcDelivered;
    private final ConnectionObserver[] rpcMissed;
    private final ConnectionObserver[] reliableBufferUsed;
    private final ConnectionObserver[] lossEvent;
    private final ConnectionObserver[] drained;

    ConnectionObservers(List<ConnectionObserver> observers) {
        all = observers.toArray(ConnectionObserver[]::new);
        packetSent = listening("packetSent", observers);
        sent = listening("sent", observers);
        opened = listening("opened", observers);
        closed = listening("closed", observers);
        waitEnded = listening("waitEnded", observers);
        rpcDelivered = listening("rpcDelivered", observers);
        rpcMissed = listening("rpcMissed", observers);
        reliableBufferUsed = listening("reliableBufferUsed", observers);
        lossEvent = listening("lossEvent", observers);
        drained = listening("drained", observers);
    }

    @Override
    public void packetSent(int bytes) {
        for (ConnectionObserver each : packetSent) {
            each.packetSent(bytes);
        }
    }

    @Override
    public void sent(Batch batch) {
        for (ConnectionObserver each : sent) {
            each.sent(batch);
        }
    }

    @Override
    public void opened(Channel channel, boolean forced) {
        for (ConnectionObserver each : opened) {
            each.opened(channel, forced);
        }
    }

    @Override
    public void closed(Channel channel, CloseReason reason) {
        for (ConnectionObserver each : closed) {
            each.closed(channel, reason);
        }
    }

    @Override
    public void nearMiss(Channel channel) {
        for (ConnectionObserver each : all) {
            each.nearMiss(channel);
        }
    }

    @Override
    public void absenceEnded(Channel channel, double seconds, boolean respawned) {
        for (ConnectionObserver each : all) {
            each.absenceEnded(channel, seconds, respawned);
        }
    }

    @Override
    public void withheld(Channel channel, Decision decision, long payloadBits) {
        for (ConnectionObserver each : all) {
            each.withheld(channel, decision, payloadBits);
        }
    }

    @Override
    public void levelChanged(String level, boolean loaded) {
        for (ConnectionObserver each : all) {
            each.levelChanged(level, loaded);
        }
    }

    @Override
    public void saturated(int deferred, long cutOffPriority) {
        for (ConnectionObserver each : all) {
            each.saturated(deferred, cutOffPriority);
        }
    }

    @Override
    public void waitEnded(Channel channel, boolean served) {
        for (ConnectionObserver each : waitEnded) {
            each.waitEnded(channel, served);
        }
    }

    @Override
    public void rpcDelivered(Call call, int bits) {
        for (ConnectionObserver each : rpcDelivered) {
            each.rpcDelivered(call, bits);
        }
    }

    @Override
    public void rpcMissed(Call call, Miss reason) {
        for (ConnectionObserver each : rpcMissed) {
            each.rpcMissed(call, reason);
        }
    }

    @Override
    public void reliableBufferUsed(Channel channel, int unacknowledged) {
        for (ConnectionObserver each : reliableBufferUsed) {
            each.reliableBufferUsed(channel, unacknowledged);
        }
    }

    @Override
    public void overflowed(Channel channel, @Nullable Call cause) {
        for (ConnectionObserver each : all) {
            each.overflowed(channel, cause);
        }
    }

    @Override
    public void lossEvent(LossEvent event) {
        for (ConnectionObserver each : lossEvent) {
            each.lossEvent(event);
        }
    }

    @Override
    public void released(Channel channel) {
        for (ConnectionObserver each : all) {
            each.released(channel);
        }
    }

    @Override
    public void measured(long bytes, int channels, long packetsLost) {
        for (ConnectionObserver each : all) {
            each.measured(bytes, channels, packetsLost);
        }
    }

    @Override
    public void decided(Actor actor, Decision decision) {
        for (ConnectionObserver each : all) {
            each.decided(actor, decision);
        }
    }

    @Override
    public void ranked(Actor actor, Ranking ranking) {
        for (ConnectionObserver each : all) {
            each.ranked(actor, ranking);
        }
    }

    @Override
    public void drained() {
        for (ConnectionObserver each : drained) {
            each.drained();
        }
    }

    @Override
    public void disconnected() {
        for (ConnectionObserver each : all) {
            each.disconnected();
        }
    }

    private static ConnectionObserver[] listening(String event, List<ConnectionObserver> observers) {
        return Overrides.of(ConnectionObserver.class, event, observers).toArray(ConnectionObserver[]::new);
    }
}
