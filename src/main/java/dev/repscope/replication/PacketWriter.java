package dev.repscope.replication;

import dev.repscope.settings.Settings;

/** Packs one connection's bunches into packets, and keeps its bandwidth budget (B1 to B5, B9, W3 to W5). */
final class PacketWriter {
    private static final int TICKS_OF_CREDIT = 2;

    private final Connection connection;
    private final ConnectionObserver observer;
    private final Clock clock;
    private final boolean idlePackets;
    private final double keepAliveSeconds;
    private final double netTickRateHz;
    private final boolean skipsFrames;

    /** With its header; 0 when no packet is open. */
    private int openBits;

    private int openBunches;
    private boolean sentThisTick;
    private double lastSendSeconds;
    private double lastDrainSeconds = Double.NEGATIVE_INFINITY;

    PacketWriter(Connection connection, ConnectionObserver observer, Clock clock, Settings settings) {
        this.connection = connection;
        this.observer = observer;
        this.clock = clock;
        this.idlePackets = settings.idlePackets();
        this.keepAliveSeconds = settings.keepAliveSeconds();
        this.skipsFrames = settings.maxNetTickRateHz() > 0 && settings.maxNetTickRateHz() < settings.tickRateHz();
        this.netTickRateHz = skipsFrames ? settings.maxNetTickRateHz() : settings.tickRateHz();
        this.lastSendSeconds = clock.seconds();
        // A real client has been idle while it loaded the map (Z23).
        connection.setQueuedBits(-TICKS_OF_CREDIT * allowanceBits(Double.POSITIVE_INFINITY));
    }

    /** IsNetReady. */
    boolean isNetReady() {
        return connection.queuedBits() + openBits <= 0 || connection.client().isReplay();
    }

    /** Whether the latest bunch is still in the open packet and is not its first, so that another may join it (W8). */
    boolean canExtendLastBunch() {
        return openBunches > 1;
    }

    void write(int bunchBits) {
        if (openBits + bunchBits + Wire.PACKET_TERMINATOR > Wire.PACKET_CAPACITY) {
            sendOpenPacket();
        }
        openBits += (openBits == 0 ? headerBits() : 0) + bunchBits;
        openBunches++;
        if (openBits + Wire.PACKET_TERMINATOR == Wire.PACKET_CAPACITY) {
            sendOpenPacket();
        }
    }

    /** Takes the latest bunch back out of the open packet, to be written again with more in it. */
    void unwrite(int bunchBits) {
        openBits -= bunchBits;
        openBunches--;
    }

    /** Whether this frame's last phase runs, which it does not while the server outpaces MaxNetTickRate (B5). */
    boolean isTickDue() {
        return !skipsFrames || Time.reaches(clock.since(lastDrainSeconds), 1 / netTickRateHz);
    }

    /** Sends what is waiting, or an ack or keep-alive, and then earns the tick's allowance. */
    void endTick() {
        sendOpenPacket();
        if (!sentThisTick && idlePackets && owesIdlePacket()) {
            send(headerBits());
        }
        long allowance = allowanceBits(clock.since(lastDrainSeconds));
        connection.setQueuedBits(Math.max(connection.queuedBits() - allowance, -TICKS_OF_CREDIT * allowance));
        lastDrainSeconds = clock.seconds();
        sentThisTick = false;
    }

    void sendOpenPacket() {
        if (openBits > 0) {
            send(openBits);
            openBits = 0;
            openBunches = 0;
        }
    }

    private boolean owesIdlePacket() {
        return !connection.client().isSilent() || Time.exceeds(clock.since(lastSendSeconds), keepAliveSeconds);
    }

    private int headerBits() {
        return sentThisTick ? Wire.LATER_PACKET_HEADER : Wire.FIRST_PACKET_HEADER;
    }

    private void send(int bits) {
        int bytes = Wire.packetBytes(bits);
        connection.setQueuedBits(connection.queuedBits() + 8L * bytes);
        sentThisTick = true;
        lastSendSeconds = clock.seconds();
        observer.packetSent(bytes);
    }

    /** A long frame earns no more than a tick of full length (B4). */
    private long allowanceBits(double elapsedSeconds) {
        double bitsPerSecond = 8.0 * connection.netSpeedBytesPerSecond();
        boolean fullTick = Time.reaches(elapsedSeconds, 1 / netTickRateHz);
        return (long) (fullTick ? bitsPerSecond / netTickRateHz : bitsPerSecond * elapsedSeconds);
    }
}
