package dev.repscope.replication;

import dev.repscope.settings.Settings;
import dev.repscope.world.Client;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;

/** The connected clients in the order of their turns (Z3), and the rate that each gets (B6, B7). */
final class Connections {
    private static final double LISTEN_SHARE_INTERVAL_SECONDS = 1;

    private final Model model;
    private final Settings settings;
    private final List<ConnectionDriver> all = new ArrayList<>();
    private final List<ConnectionDriver> ready = new ArrayList<>();
    private final Long2ObjectMap<ConnectionDriver> byId = new Long2ObjectOpenHashMap<>();
    private final BitSet slotsInUse = new BitSet();
    private int slots;
    private int listenShare;
    private double listenShareSeconds = Double.NEGATIVE_INFINITY;

    Connections(Model model) {
        this.model = model;
        this.settings = model.settings();
        this.listenShare = settings.maxDynamicBandwidth();
    }

    /** Those closed by an overflow stay until their client disconnects (Z29). */
    List<ConnectionDriver> all() {
        return all;
    }

    ConnectionDriver of(Client client) {
        return byId.get(client.id());
    }

    /** One more than the highest slot that a connection has had. */
    int slots() {
        return slots;
    }

    int openCount() {
        int open = 0;
        for (ConnectionDriver driver : all) {
            open += driver.connection.isOpen() ? 1 : 0;
        }
        return open;
    }

    ConnectionDriver add(Client client, MatchObserver observer) {
        Connection connection = new Connection(client, slotsInUse.nextClearBit(0), model.seats());
        slotsInUse.set(connection.slot());
        slots = Math.max(slots, connection.slot() + 1);
        applyLink(connection, true);
        ConnectionDriver driver = new ConnectionDriver(connection, observer.connected(connection), model);
        all.add(driver);
        byId.put(client.id(), driver);
        return driver;
    }

    void remove(Client client) {
        ConnectionDriver driver = byId.remove(client.id());
        driver.close(Miss.CHANNEL_CLOSED);
        driver.observer.disconnected();
        all.remove(driver);
        slotsInUse.clear(driver.connection.slot());
    }

    void applyLink(Connection connection, boolean speedChanged) {
        Client client = connection.client();
        if (speedChanged) {
            connection.setNetSpeed(settings.netSpeed(client.recordedNetSpeed()));
        }
        double roundTripSeconds = settings.rttMs(client.recordedRttMs()) / 1000;
        long roundTripTicks = Math.max(1, Time.ticksToReach(roundTripSeconds, settings.tickRateHz()));
        OptionalInt fixed = settings.ackDelayTicks();
        connection.setAckDelay(fixed.isPresent() ? fixed.getAsInt() : roundTripTicks);
    }

    /** Refreshes readiness and cameras (V1, V2), and returns the connections that get a turn. */
    List<ConnectionDriver> refresh() {
        if (settings.sharesListenBandwidth()) {
            shareListenBandwidth();
        }
        ready.clear();
        for (ConnectionDriver driver : all) {
            driver.connection.refreshReadiness();
            driver.connection.refreshCameras();
            if (driver.connection.isReady()) {
                ready.add(driver);
            }
        }
        return ready;
    }

    /** UpdateNetSpeeds. Speeds are set only when the share differs from the one before. */
    private void shareListenBandwidth() {
        int players = openCount();
        if (players == 0 || !Time.reaches(model.clock().since(listenShareSeconds), LISTEN_SHARE_INTERVAL_SECONDS)) {
            return;
        }
        listenShareSeconds = model.clock().seconds();
        int share = settings.listenShare(players);
        if (share != listenShare) {
            listenShare = share;
            all.forEach(driver -> driver.connection.setNetSpeed(share));
        }
    }
}
