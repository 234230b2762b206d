package dev.repscope.replication.link;

import dev.repscope.settings.Settings;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Time;
import dev.repscope.world.Client;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Packs one connection's bunches into packets, and keeps its bandwidth budget (B1 to B5, B9, W2 to W5). */
public final class PacketWriter {
    private static final int IP_AND_UDP_BYTES = 28;
    private static final int CAPACITY_BITS = 8_185;
    /** W9: the capacity, less what the engine keeps free for the largest headers of a packet and a bunch. */
    public static final int MAX_BUNCH_PAYLOAD_BITS = CAPACITY_BITS - 565;

    private static final int TERMINATOR_BITS = 1;
    private static final int FIRST_HEADER_BITS = 76;
    private static final int LATER_HEADER_BITS = 65;
    /** 5.8 adds a field to every header (W3). */
    private static final int HEADER_BITS_SINCE_5_8 = 16;

    private static final int TICKS_OF_CREDIT = 2;

    private final Client client;
    private final IntConsumer sentBytes;
    private final Clock clock;
    private final int addedHeaderBits;
    private final boolean idlePackets;
    private final double keepAliveSeconds;
    private final double netTickRateHz;
    private final boolean skipsFrames;
    private @Nullable ImpairedLink impaired;
    private int netSpeedBytesPerSecond;
    private long queuedBits;
    /** With its header; 0 when no packet is open. */
    private int openBits;

    private int openBunches;
    private boolean sentThisTick;
    private double lastSendSeconds;
    private double lastDrainSeconds = Double.NEGATIVE_INFINITY;

    PacketWriter(Client client, IntConsumer sentBytes, Clock clock, Settings settings) {
        this.client = client;
        this.sentBytes = sentBytes;
        this.clock = clock;
        this.addedHeaderBits = settings.engine().isAtLeast(5, 8) ? HEADER_BITS_SINCE_5_8 : 0;
        this.idlePackets = settings.idlePackets();
        this.keepAliveSeconds = settings.keepAliveSeconds();
        this.skipsFrames = settings.maxNetTickRateHz() > 0 && settings.maxNetTickRateHz() < settings.tickRateHz();
        this.netTickRateHz = skipsFrames ? settings.maxNetTickRateHz() : settings.tickRateHz();
        this.netSpeedBytesPerSecond = settings.netSpeed(client.recordedNetSpeed());
        this.lastSendSeconds = clock.seconds();
        // A real client has been idle while it loaded the map (Z23).
        this.queuedBits = -TICKS_OF_CREDIT * allowanceBits(Double.POSITIVE_INFINITY);
    }

    /** IsNetReady. */
    public boolean isNetReady() {
        return queuedBits + openBits <= 0 || client.isReplay();
    }

    /** Whether the latest bunch is still in the open packet and is not its first, so that another may join it (W8). */
    public boolean canExtendLastBunch() {
        return openBunches > 1;
    }

    public void write(int bunchBits) {
        if (!hasRoomFor(bunchBits)) {
            sendOpenPacket();
        }
        if (openBits == 0) {
            beginPacket();
        }
        openBits += bunchBits;
        openBunches++;
        if (openBits + TERMINATOR_BITS == CAPACITY_BITS) {
            sendOpenPacket();
        }
    }

    /** Whether the open packet has room for this much more. */
    public boolean hasRoomFor(long bits) {
        return openBits + bits + TERMINATOR_BITS <= CAPACITY_BITS;
    }

    /** Takes the latest bunch back out of the open packet, to be written again with more in it. */
    public void unwrite(int bunchBits) {
        openBits -= bunchBits;
        openBunches--;
    }

    /** Whether this frame's last phase runs, which it does not while the server outpaces MaxNetTickRate (B5). */
    public boolean isTickDue() {
        return !skipsFrames || Time.reaches(clock.since(lastDrainSeconds), 1 / netTickRateHz);
    }

    /** Sends what is waiting, or an ack or keep-alive, and then earns the tick's allowance. */
    public void endTick() {
        sendOpenPacket();
        if (!sentThisTick && idlePackets && owesIdlePacket()) {
            beginPacket();
            sendOpenPacket();
        } else if (!sentThisTick && impaired != null) {
            // K1: an idle packet brings NAKs to light even where it is not charged for.
            impaired.beginPacket();
            impaired.sendPacket();
        }
        long allowance = allowanceBits(clock.since(lastDrainSeconds));
        queuedBits = Math.max(queuedBits - allowance, -TICKS_OF_CREDIT * allowance);
        lastDrainSeconds = clock.seconds();
        sentThisTick = false;
    }

    int netSpeedBytesPerSecond() {
        return netSpeedBytesPerSecond;
    }

    void setNetSpeed(int bytesPerSecond) {
        netSpeedBytesPerSecond = bytesPerSecond;
    }

    void sendThrough(ImpairedLink link) {
        impaired = link;
    }

    long queuedBits() {
        return queuedBits;
    }

    public void sendOpenPacket() {
        if (openBits > 0) {
            send(openBits);
            openBits = 0;
            openBunches = 0;
        }
    }

    private void beginPacket() {
        openBits = headerBits();
        if (impaired != null) {
            impaired.beginPacket();
        }
    }

    private boolean owesIdlePacket() {
        return !client.isSilent() || Time.exceeds(clock.since(lastSendSeconds), keepAliveSeconds);
    }

    private int headerBits() {
        return (sentThisTick ? LATER_HEADER_BITS : FIRST_HEADER_BITS) + addedHeaderBits;
    }

    private void send(int bits) {
        int bytes = countedBytes(bits);
        queuedBits += 8L * bytes;
        sentThisTick = true;
        lastSendSeconds = clock.seconds();
        if (impaired != null) {
            impaired.sendPacket();
        }
        sentBytes.accept(bytes);
    }

    /** W4. */
    private static int countedBytes(int bits) {
        return (bits + TERMINATOR_BITS + 7) / 8 + IP_AND_UDP_BYTES;
    }

    /** A long frame earns no more than a tick of full length (B4). */
    private long allowanceBits(double elapsedSeconds) {
        double bitsPerSecond = 8.0 * netSpeedBytesPerSecond;
        boolean fullTick = Time.reaches(elapsedSeconds, 1 / netTickRateHz);
        return (long) (fullTick ? bitsPerSecond / netTickRateHz : bitsPerSecond * elapsedSeconds);
    }
}
