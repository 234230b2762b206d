package dev.repscope.replication.link;

import dev.repscope.settings.Settings;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.Time;
import dev.repscope.world.Client;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The connected clients in the order of their turns (Z3), and a listen server's sharing of its bandwidth (B7). */
public final class NetConnections {
    private static final double LISTEN_SHARE_INTERVAL_SECONDS = 1;

    private final Clock clock;
    private final Settings settings;
    private final long seed;
    private final List<NetConnection> all = new ArrayList<>();
    private final List<NetConnection> ready = new ArrayList<>();
    private final Long2ObjectMap<NetConnection> byId = new Long2ObjectOpenHashMap<>();
    private final BitSet slotsInUse = new BitSet();
    private int slots;
    private int openCount;
    private int unreplayed;
    private boolean sample;
    private int listenShare;
    private double listenShareSeconds = Double.NEGATIVE_INFINITY;

    public NetConnections(Clock clock, Settings settings, long seed) {
        this.seed = seed;
        this.clock = clock;
        this.settings = settings;
        this.listenShare = settings.maxDynamicBandwidth();
    }

    /** Those closed by an overflow stay until their client disconnects (Z29). */
    public List<NetConnection> all() {
        return all;
    }

    /** Null for a client that is not replayed, and for one that has left, even if another has its id by now. */
    public @Nullable NetConnection find(Client client) {
        NetConnection connection = byId.get(client.id());
        return connection != null && connection.client() == client ? connection : null;
    }

    /** One more than the highest slot that a connection has had. */
    public int slots() {
        return slots;
    }

    public int openCount() {
        return openCount;
    }

    public NetConnection add(Client client) {
        NetConnection connection =
                new NetConnection(client, slotsInUse.nextClearBit(0), clock, settings, seed, () -> openCount--);
        openCount++;
        slotsInUse.set(connection.slot());
        slots = Math.max(slots, connection.slot() + 1);
        all.add(connection);
        byId.put(client.id(), connection);
        return connection;
    }

    /** A client outside the sample only takes its share of a listen server's bandwidth. */
    public void addUnreplayed() {
        unreplayed++;
        sample = true;
    }

    /** Whether any client so far was not replayed. */
    public boolean isSample() {
        return sample;
    }

    public void remove(Client client) {
        NetConnection connection = byId.remove(client.id());
        if (connection == null) {
            unreplayed--;
            return;
        }
        connection.close(Miss.CHANNEL_CLOSED);
        connection.observer().disconnected();
        all.remove(connection);
        slotsInUse.clear(connection.slot());
    }

    /** Phase (a) of a tick (T3). */
    public void receive() {
        for (NetConnection connection : all) {
            if (connection.isOpen()) {
                connection.receive();
            }
        }
    }

    /** Refreshes rates, readiness and cameras (V1, V2), and returns the connections that get a turn. */
    public List<NetConnection> refresh() {
        if (settings.sharesListenBandwidth()) {
            shareListenBandwidth();
        }
        ready.clear();
        for (NetConnection connection : all) {
            connection.refreshReadiness();
            connection.refreshCameras();
            if (connection.isReady()) {
                ready.add(connection);
            }
        }
        return ready;
    }

    /** UpdateNetSpeeds. Speeds are set only when the share differs from the one before. */
    private void shareListenBandwidth() {
        int players = openCount() + unreplayed;
        if (players == 0 || !Time.reaches(clock.since(listenShareSeconds), LISTEN_SHARE_INTERVAL_SECONDS)) {
            return;
        }
        listenShareSeconds = clock.seconds();
        int share = settings.listenShare(players);
        if (share != listenShare) {
            listenShare = share;
            all.forEach(connection -> connection.packets().setNetSpeed(share));
        }
    }
}
