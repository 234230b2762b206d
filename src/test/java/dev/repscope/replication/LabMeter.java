package dev.repscope.replication;

import dev.repscope.event.EventSource;
import dev.repscope.event.Session;
import dev.repscope.settings.SettingLayers;
import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.ConsideredActors;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.LossEvent;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.ServerView;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import org.HdrHistogram.Histogram;

/** Measures a lab as its author did: on every connection, for the 60 s that follow the first 30. */
final class LabMeter implements MatchObserver {
    static final double MATCH_SECONDS = 90;
    private static final double DISCARDED_SECONDS = 30;
    private static final int TICK_RATE_HZ = 30;
    private static final int SEEDS = 10;
    private static final int MAX_CLASSES = 32;

    /** The author counted actors once, on a screenshot of client 1. */
    static final double CENSUS_SECONDS = 75;

    private static final int CENSUS_CLIENT = 1;

    private final int seeds;
    private final List<Connection> connections = new ArrayList<>();
    private final long[] evaluationsByClass = new long[MAX_CLASSES];
    private final long[] bitsByClass = new long[MAX_CLASSES];
    private final Histogram npcGapTicks = new Histogram(3);
    private ServerView server;
    private long connectionsOfAllSeeds;
    private long ticks;
    private long connectionTicks;
    private long bytes;
    private long openChannels;
    private long saturatedTicks;
    private long consideredActors;
    private long activeActors;
    private long nodesHeld;
    private long npcUpdates;

    private LabMeter(int seeds) {
        this.seeds = seeds;
    }

    /** Adds up seeds 1 to 10, each of which decides both the layout and the server's draws. */
    static LabMeter measure(LongFunction<EventSource> lab, SettingLayers layers) {
        return measure(SEEDS, lab, layers);
    }

    static LabMeter measure(int seeds, LongFunction<EventSource> lab, SettingLayers layers) {
        LabMeter meter = new LabMeter(seeds);
        Session session = Session.of("lab", TICK_RATE_HZ);
        for (long seed = 1; seed <= seeds; seed++) {
            try (Server server = new Server(session, layers.resolve(session), seed, 1, meter)) {
                lab.apply(seed).playInto(server);
            }
        }
        return meter;
    }

    double bytesPerSecond() {
        return perConnectionAndSecond(bytes);
    }

    /** Bunches alone, with their own headers and without those of packets. */
    double bytesPerSecondOf(String className) {
        return perConnectionAndSecond(bitsByClass[indexOf(className)]) / Byte.SIZE;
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
        return npcGapTicks.getMean();
    }

    double meanMsBetweenNpcUpdates() {
        return ticksBetweenNpcUpdates() * 1000 / TICK_RATE_HZ;
    }

    double p99MsBetweenNpcUpdates() {
        return (double) npcGapTicks.getValueAtPercentile(99) * 1000 / TICK_RATE_HZ;
    }

    double nodesHeld() {
        return (double) nodesHeld / seeds;
    }

    double activeActors() {
        return (double) activeActors / seeds;
    }

    double consideredPerTick() {
        return (double) consideredActors / (double) ticks;
    }

    double evaluationsPerTick() {
        return (double) Arrays.stream(evaluationsByClass).sum() / (double) ticks;
    }

    double evaluationsPerTickOf(String className) {
        return (double) evaluationsByClass[indexOf(className)] / (double) ticks;
    }

    @Override
    public void started(ServerView started) {
        server = started;
        connections.clear();
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        connections.add(connection);
        connectionsOfAllSeeds++;
        return new ConnectionMeter(connection);
    }

    @Override
    public void considered(ConsideredActors actors) {
        consideredActors += isMeasuring() ? actors.size() : 0;
    }

    @Override
    public void tickEnded() {
        if (isMeasuring()) {
            ticks++;
            connectionTicks += connections.size();
            openChannels +=
                    connections.stream().mapToInt(Connection::openChannels).sum();
        }
        if (server.clock().tick() == (long) (CENSUS_SECONDS * TICK_RATE_HZ)) {
            Connection client = connections.get(CENSUS_CLIENT);
            nodesHeld += count(actor -> actor.type().name().equals("ResourceNode") && client.holds(actor));
            activeActors += count(actor -> server.explanations().statusOf(actor) == Explanations.Status.ACTIVE);
        }
    }

    /** Every seed declares the same classes in the same order. */
    private int indexOf(String className) {
        return server.types().stream()
                .filter(type -> type.name().equals(className))
                .findFirst()
                .orElseThrow()
                .index();
    }

    private long count(Predicate<Actor> test) {
        return server.actors().stream().filter(test).count();
    }

    private double perConnectionAndSecond(long total) {
        return (double) total / (double) connectionsOfAllSeeds / (MATCH_SECONDS - DISCARDED_SECONDS);
    }

    private boolean isMeasuring() {
        return Time.exceeds(server.clock().seconds(), DISCARDED_SECONDS);
    }

    /** It may add to the shared totals because the server is given one thread. */
    private final class ConnectionMeter implements ConnectionObserver {
        private final Long2LongOpenHashMap lastUpdateTickByNpc = new Long2LongOpenHashMap();
        private final Set<Actor> lostUpdates = new HashSet<>();
        private final Connection connection;

        ConnectionMeter(Connection connection) {
            this.connection = connection;
        }

        @Override
        public void lossEvent(LossEvent event) {
            if (isMeasuring() && event instanceof LossEvent.BunchSetBack lost && lost.kind() == Bunch.Kind.UPDATE) {
                lostUpdates.add(lost.actor());
            }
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
            if (!isMeasuring()) {
                return;
            }
            for (int number = 0; number < batch.evaluationCount(); number++) {
                evaluationsByClass[batch.evaluatedType(number).index()]++;
            }
            for (int number = 0; number < batch.bunchCount(); number++) {
                add(batch.bunch(number));
            }
        }

        @Override
        public void closed(Channel channel, CloseReason reason) {
            lastUpdateTickByNpc.remove(channel.actor().id());
        }

        private void add(Bunch bunch) {
            bitsByClass[bunch.type().index()] += bunch.totalBits();
            boolean arrives = bunch.kind() == Bunch.Kind.UPDATE && !lostUpdates.remove(bunch.actor());
            if (arrives && bunch.type().name().equals("Npc")) {
                npcUpdates++;
                long tick = server.clock().tick() + Math.round(connection.transitSeconds() * TICK_RATE_HZ);
                long previous = lastUpdateTickByNpc.put(bunch.actor().id(), tick);
                if (previous != lastUpdateTickByNpc.defaultReturnValue()) {
                    npcGapTicks.recordValue(tick - previous);
                }
            }
        }
    }
}
