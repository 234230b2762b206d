package dev.repscope.replication;

import dev.repscope.testing.Match;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.LossEvent;
import dev.repscope.traffic.MatchObserver;
import java.util.ArrayList;
import java.util.List;

/** What observers hear of a match with one connection, beyond what the two pipelines have in common. */
final class Heard implements MatchObserver, ConnectionObserver {
    private final List<LossEvent> events = new ArrayList<>();
    private Connection connection;

    /** After each reliable bunch. */
    final List<Integer> slotsUsed = new ArrayList<>();

    final List<Double> arrivalDelays = new ArrayList<>();
    int callsRun;

    static Heard in(Match match, long seed) {
        Heard heard = new Heard();
        try (Server server = new Server(match.session(), match.layers().resolve(match.session()), seed, 1, heard)) {
            match.playInto(server);
        }
        return heard;
    }

    <T extends LossEvent> List<T> all(Class<T> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    @Override
    public ConnectionObserver connected(Connection only) {
        connection = only;
        return this;
    }

    @Override
    public void lossEvent(LossEvent event) {
        events.add(event);
        if (event instanceof LossEvent.ValueArrivedLate late) {
            addDelay(late.delaySeconds());
        }
    }

    @Override
    public void sent(Batch batch) {
        for (int number = 0; number < batch.propertyCount(); number++) {
            if (!batch.property(number).isDelayedByLoss()) {
                addDelay(batch.property(number).waitedSeconds() + connection.transitSeconds());
            }
        }
    }

    @Override
    public void rpcDelivered(Call call, int bits) {
        callsRun++;
    }

    @Override
    public void reliableBufferUsed(Channel channel, int unacknowledged) {
        slotsUsed.add(unacknowledged);
    }

    private void addDelay(double seconds) {
        if (!Double.isNaN(seconds)) {
            arrivalDelays.add(seconds);
        }
    }
}
