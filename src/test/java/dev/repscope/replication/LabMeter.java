package dev.repscope.replication;

import dev.repscope.event.EventSource;
import dev.repscope.event.Session;
import dev.repscope.settings.SettingLayers;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Time;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;

/** Measures the lab as its author did: on every connection, for the 60 s that follow the first 30. */
final class LabMeter implements MatchObserver, ConnectionObserver {
    static final double MATCH_SECONDS = 90;
    private static final double DISCARDED_SECONDS = 30;
    private static final int SEEDS = 10;

    private final List<Connection> connections = new ArrayList<>();
    private final Map<List<Long>, Long> lastUpdateTicks = new HashMap<>();
    private Clock clock;
    private long connectionsOfAllSeeds;
    private long connectionTicks;
    private long bytes;
    private long openChannels;
    private long saturatedTicks;
    private long npcUpdates;
    private long npcGaps;
    private long npcGapTicks;

    private LabMeter() {}

    /** Adds up seeds 1 to 10, each of which decides both the layout and the server's draws. */
    static LabMeter measure(LongFunction<EventSource> lab, SettingLayers layers) {
        LabMeter meter = new LabMeter();
        Session session = Session.of("lab", 30);
        for (long seed = 1; seed <= SEEDS; seed++) {
            try (Server server = new Server(session, layers.resolve(session), seed, 1, meter)) {
                meter.clock = server.clock();
                lab.apply(seed).playInto(server);
            }
        }
        return meter;
    }

    double bytesPerSecond() {
        return (double) bytes / (double) connectionsOfAllSeeds / (MATCH_SECONDS - DISCARDED_SECONDS);
    }

    double openChannels() {
        return (double) openChannels / (double) connectionTicks;
    }

    double saturatedShare() {
        return (double) saturatedTicks / (double) connectionTicks;
    }

    double npcUpdates() {
        return (double) npcUpdates;
    }

    double ticksBetweenNpcUpdates() {
        return (double) npcGapTicks / (double) npcGaps;
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        connections.add(connection);
        connectionsOfAllSeeds++;
        return this;
    }

    @Override
    public void tickEnded() {
        if (isMeasuring()) {
            connectionTicks += connections.size();
            openChannels +=
                    connections.stream().mapToInt(Connection::openChannels).sum();
        }
    }

    @Override
    public void ended(boolean complete, String reason) {
        connections.clear();
        lastUpdateTicks.clear();
    }

    @Override
    public void packetSent(int packetBytes) {
        bytes += isMeasuring() ? packetBytes : 0;
    }

    @Override
    public void saturated(int deferred, long cutOffPriority) {
        saturatedTicks += isMeasuring() ? 1 : 0;
    }

    @Override
    public void sent(Batch batch) {
        for (int number = 0; number < batch.bunchCount(); number++) {
            add(batch.bunch(number));
        }
    }

    private static List<Long> pairOf(Channel channel) {
        return List.of(channel.actor().id(), channel.connection().id());
    }

    private void add(Bunch bunch) {
        if (isMeasuring()
                && bunch.kind() == Bunch.Kind.UPDATE
                && bunch.actor().type().name().equals("Npc")) {
            npcUpdates++;
            Long previous = lastUpdateTicks.put(pairOf(bunch.channel()), clock.tick());
            if (previous != null) {
                npcGaps++;
                npcGapTicks += clock.tick() - previous;
            }
        }
    }

    @Override
    public void closed(Channel channel, CloseReason reason) {
        lastUpdateTicks.remove(pairOf(channel));
    }

    private boolean isMeasuring() {
        return Time.exceeds(clock.seconds(), DISCARDED_SECONDS);
    }
}
