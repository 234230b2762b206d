package dev.repscope.replication.link;

import dev.repscope.settings.LinkSettings;
import dev.repscope.settings.ReplicationKind;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.LossEvent;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import dev.repscope.world.Point;
import dev.repscope.world.Viewer;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One connection from connect to disconnect: its cameras, its rate, its packets and who observes it. */
public final class NetConnection implements Connection {
    /** V1. */
    private static final double SILENCE_SECONDS = 1.5;

    private final Client client;
    private final int slot;
    private final Clock clock;
    private final Settings settings;
    private final PacketWriter packets;
    private final LinkSettings linkSettings;
    private final long seed;
    private final Runnable whenClosed;
    private final double tickRateHz;
    private final boolean needsToHearClient;
    private @Nullable ImpairedLink impaired;
    private ConnectionObserver observer = ConnectionObserver.NONE;
    private @Nullable ConnectionChannels channels;
    private Viewer[] viewers = {};
    private boolean open = true;
    private boolean ready;
    private boolean overflowed;
    private long ackDelayTicks;
    private int worker;

    NetConnection(Client client, int slot, Clock clock, Settings settings, long seed, Runnable whenClosed) {
        this.whenClosed = whenClosed;
        this.client = client;
        this.slot = slot;
        this.clock = clock;
        this.settings = settings;
        this.linkSettings = settings.link();
        this.seed = seed;
        this.tickRateHz = settings.tickRateHz();
        this.needsToHearClient = settings.replication() == ReplicationKind.DEFAULT;
        this.packets = new PacketWriter(client, this::packetSent, clock, settings);
        adoptViewers();
        adoptLink(false);
    }

    /** Lets the match's observer, and then the replication system, take the new connection on. */
    public void introduce(MatchObserver match, Function<NetConnection, ConnectionChannels> system) {
        observer = match.connected(this);
        channels = system.apply(this);
    }

    public ConnectionObserver observer() {
        return observer;
    }

    /** False for one that is replayed only for its effects on the others. */
    public boolean isObserved() {
        return observer != ConnectionObserver.NONE;
    }

    public PacketWriter packets() {
        return packets;
    }

    /** A token for the packet written last, for {@link #isAnswered}. Of two, the larger is answered no sooner. */
    public long receipt() {
        return impaired == null
                ? clock.tick() + ackDelayTicks
                : impaired.latest().receipt();
    }

    /** Whether the server has read the ack or NAK of what had this {@link #receipt}. True for 0. */
    public boolean isAnswered(long receipt) {
        return receipt <= clock.tick()
                || (impaired != null && receipt > ImpairedLink.FIRST_RECEIPT && receipt <= impaired.newestAnswered());
    }

    /** The packet that took the latest bunch. Only for an {@linkplain #isImpaired impaired} link. */
    public Packet lastPacket() {
        return Objects.requireNonNull(impaired).latest();
    }

    /** Those sent since the link was impaired, idle ones included. */
    public int unansweredPackets() {
        return impaired == null ? 0 : impaired.unansweredPackets();
    }

    /** Follows a change of the client's link (B6, T6). */
    public void adoptLink(boolean speedChanged) {
        if (speedChanged) {
            packets.setNetSpeed(settings.netSpeed(client.recordedNetSpeed()));
        }
        double roundTripSeconds = settings.rttMs(client.recordedRttMs()) / 1000;
        long roundTripTicks = Math.max(1, Time.ticksToReach(roundTripSeconds, settings.tickRateHz()));
        OptionalInt fixed = settings.ackDelayTicks();
        ackDelayTicks = fixed.isPresent() ? fixed.getAsInt() : roundTripTicks;
        adoptImpairment();
    }

    /** Phase (a): reads the client's answers, or gives up on it (K2, K18). */
    void receive() {
        if (impaired != null) {
            impaired.runClient(clock.tick() - 1);
        }
        if (linkSettings.outageSeconds() > 0) {
            adoptImpairment();
        }
        if (impaired != null) {
            impaired.readAnswers();
            if (Time.exceeds(impaired.longestSilenceSeconds(), linkSettings.connectionTimeoutSeconds())) {
                observer.lossEvent(new LossEvent.TimedOut());
                close(Miss.CHANNEL_CLOSED);
            }
        }
    }

    /** Follows the joining of a split-screen player. */
    public void adoptViewers() {
        if (viewers.length != client.viewers().size()) {
            viewers = client.viewers().toArray(Viewer[]::new);
        }
    }

    /** An array, since inner loops walk it. It must not be changed. */
    public Viewer[] viewers() {
        return viewers;
    }

    public void refreshCameras() {
        for (Viewer viewer : viewers) {
            viewer.refresh();
        }
    }

    /** From the nearest camera. */
    public double distanceSquaredTo(double x, double y, double z) {
        double nearest = Double.POSITIVE_INFINITY;
        for (Viewer viewer : viewers) {
            double squared = viewer.distanceSquaredTo(x, y, z);
            nearest = squared < nearest ? squared : nearest;
        }
        return nearest;
    }

    /** As the graph and Iris measure it: an unknown position is at the camera, and an actor with no root at the origin. */
    public double distanceSquaredTo(Actor actor) {
        Point at = actor.positionOrOrigin();
        return actor.isPositionUnknown() ? 0 : distanceSquaredTo(at.x(), at.y(), at.z());
    }

    public void setWorker(int number) {
        // The feeding thread reads this object in every tick, and must fetch it anew after each write.
        if (worker != number) {
            worker = number;
        }
    }

    /** B11. The system must {@link #closeIfOverflowed close it} once no turn is running. */
    public void overflow(Channel channel, @Nullable Call cause) {
        overflowed = true;
        observer.overflowed(channel, cause);
    }

    public boolean hasOverflowed() {
        return overflowed;
    }

    public void closeIfOverflowed() {
        if (overflowed) {
            close(Miss.CHANNEL_CLOSED);
        }
    }

    /** The open packet still goes, and the channels go at no cost (Z28). Queued calls are missed for {@code reason}. */
    public void close(Miss reason) {
        if (open) {
            packets.sendOpenPacket();
            channels().releaseAll(reason);
            open = false;
            whenClosed.run();
        }
    }

    @Override
    public Client client() {
        return client;
    }

    @Override
    public int slot() {
        return slot;
    }

    @Override
    public int worker() {
        return worker;
    }

    @Override
    public boolean isOpen() {
        return open;
    }

    @Override
    public boolean isReady() {
        return open && ready;
    }

    @Override
    public boolean isImpaired() {
        return impaired != null;
    }

    @Override
    public boolean isUnheard() {
        return impaired != null && needsToHearClient && Time.reaches(impaired.silentSeconds(), SILENCE_SECONDS);
    }

    @Override
    public double transitSeconds() {
        long ticks = impaired == null ? ackDelayTicks / 2 : impaired.arrivalTick() - clock.tick();
        return (double) ticks / tickRateHz;
    }

    @Override
    public int netSpeedBytesPerSecond() {
        return packets.netSpeedBytesPerSecond();
    }

    @Override
    public long queuedBits() {
        return packets.queuedBits();
    }

    @Override
    public int openChannels() {
        return open ? channels().openCount() : 0;
    }

    @Override
    public @Nullable Channel channelOf(Actor actor) {
        return open && !actor.isDestroyed() ? channels().viewOf(actor) : null;
    }

    @Override
    public void forEachChannel(Consumer<? super Channel> visitor) {
        channels().forEach(visitor);
    }

    @Override
    public Viewer primaryViewer() {
        return viewers[0];
    }

    @Override
    public double distanceCmTo(Actor actor) {
        Point position = actor.position();
        return position == null ? Double.NaN : Math.sqrt(distanceSquaredTo(position.x(), position.y(), position.z()));
    }

    /** V1, K18. */
    void refreshReadiness() {
        if (ready != (client.hasView() && !client.isSilent() && !isUnheard())) {
            ready = !ready;
        }
    }

    /** A link that has once been impaired is followed packet by packet from then on. A replay has no link to impair. */
    private void adoptImpairment() {
        double sinceOutageBegan = clock.since(linkSettings.outageAtSeconds());
        boolean outage =
                Time.reaches(sinceOutageBegan, 0) && !Time.reaches(sinceOutageBegan, linkSettings.outageSeconds());
        double loss = outage ? 1 : linkSettings.fixedLoss().orElse(client.recordedLoss());
        double jitterMs = linkSettings.fixedJitterMs().orElse(client.recordedJitterMs());
        if (impaired == null && !client.isReplay() && (loss > 0 || jitterMs > 0 || linkSettings.impairEveryLink())) {
            packets.sendOpenPacket();
            impaired = new ImpairedLink(seed, client.id(), clock, settings);
            packets.sendThrough(impaired);
        }
        if (impaired != null) {
            impaired.adopt(loss, jitterMs, ackDelayTicks);
        }
    }

    private void packetSent(int bytes) {
        observer.packetSent(bytes);
        if (impaired != null && !impaired.latest().arrives()) {
            observer.lossEvent(new LossEvent.PacketLost(bytes));
        }
    }

    private ConnectionChannels channels() {
        return Objects.requireNonNull(channels);
    }

    @Override
    public String toString() {
        return client.toString();
    }
}
