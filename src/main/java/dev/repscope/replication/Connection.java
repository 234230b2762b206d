package dev.repscope.replication;

import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import dev.repscope.world.Point;
import dev.repscope.world.Viewer;
import java.util.function.Consumer;

/** The server's end of one client's link. */
public final class Connection {
    private final Client client;
    private final int slot;
    private final Seats seats;
    private final ChannelRows rows = new ChannelRows();
    private Viewer[] viewers = {};
    private boolean open = true;
    private boolean ready;
    private int netSpeedBytesPerSecond;
    private long ackDelayTicks;
    private long queuedBits;
    private int openChannels;
    private int worker;

    Connection(Client client, int slot, Seats seats) {
        this.seats = seats;
        this.client = client;
        this.slot = slot;
        adoptViewers();
    }

    public Client client() {
        return client;
    }

    public long id() {
        return client.id();
    }

    /** False once it has disconnected or overflowed. */
    public boolean isOpen() {
        return open;
    }

    /** V1, as of the latest replication phase. */
    public boolean isReady() {
        return open && ready;
    }

    /** CurrentNetSpeed. */
    public int netSpeedBytesPerSecond() {
        return netSpeedBytesPerSecond;
    }

    public long ackDelayTicks() {
        return ackDelayTicks;
    }

    /** QueuedBits: the debt, or below zero the credit, left by the packets sent so far (B3). */
    public long queuedBits() {
        return queuedBits;
    }

    public int openChannels() {
        return openChannels;
    }

    public Viewer primaryViewer() {
        return viewers[0];
    }

    /** Whether the actor exists on the client: it was sent and not taken away, or it came with a loaded level. */
    public boolean holds(NetActor actor) {
        Channel channel = actor.channelOn(this);
        if (channel != null && channel.clientHasCopy()) {
            return true;
        }
        return actor.actor().isPlaced() && client.hasLevelOf(actor.actor());
    }

    /** From the nearest camera, or NaN if the actor has no known position. */
    public double distanceCmTo(Actor actor) {
        Point position = actor.position();
        if (position == null) {
            return Double.NaN;
        }
        double nearestSquared = Double.POSITIVE_INFINITY;
        for (Viewer viewer : viewers) {
            nearestSquared = Math.min(nearestSquared, viewer.distanceSquaredTo(position));
        }
        return Math.sqrt(nearestSquared);
    }

    /** Visits every pair that is not yet released, open or not. Each is valid until the visitor returns. */
    public void forEachChannel(Consumer<Channel> visitor) {
        Channel view = newView();
        for (int row = 0; row < rows.size(); row++) {
            if (!rows.isFree(row)) {
                visitor.accept(view.moveTo(row));
            }
        }
    }

    /** A small number that no other connected client has; it is reused after a disconnect. */
    public int slot() {
        return slot;
    }

    /** The thread that took its latest turn, from 0. No two turns with the same number overlap. */
    public int worker() {
        return worker;
    }

    void setWorker(int number) {
        worker = number;
    }

    Viewer[] viewerArray() {
        return viewers;
    }

    void adoptViewers() {
        if (viewers.length != client.viewers().size()) {
            viewers = client.viewers().toArray(Viewer[]::new);
        }
    }

    void refreshCameras() {
        for (Viewer viewer : viewers) {
            viewer.refresh();
        }
    }

    void refreshReadiness() {
        ready = client.hasView() && !client.isSilent();
    }

    void close() {
        open = false;
        openChannels = 0;
    }

    void setNetSpeed(int bytesPerSecond) {
        netSpeedBytesPerSecond = bytesPerSecond;
    }

    void setAckDelay(long ticks) {
        ackDelayTicks = ticks;
    }

    void setQueuedBits(long bits) {
        queuedBits = bits;
    }

    void countOpenChannels(int change) {
        openChannels += change;
    }

    ChannelRows rows() {
        return rows;
    }

    /** A view that has yet to be moved to a row. */
    Channel newView() {
        return new Channel(this, rows, seats);
    }

    /** From the nearest camera to a loner. */
    double distanceSquaredTo(int seat) {
        double nearest = Double.POSITIVE_INFINITY;
        for (Viewer viewer : viewers) {
            double squared = viewer.distanceSquaredTo(seats.x(seat), seats.y(seat), seats.z(seat));
            nearest = squared < nearest ? squared : nearest;
        }
        return nearest;
    }

    boolean hasLevelOf(int seat) {
        return !seats.isInStreamingLevel(seat) || client.hasLevelOf(seats.actor(seat));
    }

    @Override
    public String toString() {
        return client.toString();
    }
}
