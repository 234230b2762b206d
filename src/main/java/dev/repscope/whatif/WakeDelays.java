package dev.repscope.whatif;

import dev.repscope.analysis.ByClass;
import dev.repscope.analysis.Distribution;
import dev.repscope.analysis.Window;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.ServerView;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The time from flushing a dormant actor to its arrival on each client that holds it and is in range. A wake travels
 * in an initial bunch, which staleness leaves out, so without this dormancy would seem to cost nothing. Under Iris the
 * pair stays open, and only a flush that has something to send counts.
 */
final class WakeDelays implements MatchObserver {
    private record Pair(Actor actor, Connection connection) {}

    private final Window window;
    private final ByClass<Distribution> delaysSeconds = new ByClass<>(type -> Distribution.ofSeconds());
    private final List<Connection> connections = new ArrayList<>();
    private final Map<Pair, Double> flushSeconds = new HashMap<>();
    private ServerView server;

    @SuppressWarnings("NullAway.Init") // The server calls started before anything else.
    WakeDelays(Window window) {
        this.window = window;
    }

    Distribution of(ActorType type) {
        return delaysSeconds.of(type);
    }

    @Override
    public void started(ServerView started) {
        server = started;
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        connections.removeIf(earlier -> !earlier.isOpen());
        connections.add(connection);
        return ConnectionObserver.NONE;
    }

    @Override
    public void flushed(Actor actor) {
        double nowSeconds = server.clock().seconds();
        if (!window.contains(nowSeconds)) {
            return;
        }
        for (Connection connection : connections) {
            Channel channel = connection.channelOf(actor);
            boolean asleep =
                    channel == null || !channel.isOpen() || channel.dormancyStage() == Channel.DormancyStage.DORMANT;
            if (asleep && connection.holds(actor) && isWanted(actor, connection)) {
                flushSeconds.putIfAbsent(new Pair(actor, connection), nowSeconds);
            }
        }
    }

    @Override
    public void tickEnded() {
        flushSeconds.entrySet().removeIf(waiting -> settle(waiting.getKey(), waiting.getValue()));
    }

    @Override
    public boolean awaitsReplication() {
        return !flushSeconds.isEmpty();
    }

    /** False while the pair is still waiting. */
    private boolean settle(Pair pair, double sinceSeconds) {
        Channel channel = pair.connection().channelOf(pair.actor());
        if (channel != null
                && Time.reaches(channel.lastUpdateSeconds(), server.clock().seconds())) {
            of(channel.actor().type()).add(server.clock().seconds() - sinceSeconds);
            return true;
        }
        return (channel != null && hadNothingToSend(channel)) || !isWanted(pair.actor(), pair.connection());
    }

    /** Once an actor is awake, its changes count as staleness. */
    private boolean hadNothingToSend(Channel channel) {
        return !server.profile().words().channels()
                && channel.isOpen()
                && (channel.dormancyStage() == Channel.DormancyStage.DORMANT
                        || !channel.actor().dormancy().isDormantState());
    }

    private boolean isWanted(Actor actor, Connection connection) {
        return connection.isReady()
                && !actor.isDestroyed()
                && server.explanations().isRelevant(actor, connection);
    }
}
