package dev.repscope.replication.link;

import dev.repscope.settings.Settings;
import dev.repscope.traffic.Clock;
import java.util.ArrayDeque;

/** The packets in flight on a link that loses or delays some, and the client that answers them (K1 to K3). */
final class ImpairedLink {
    /** Receipts below this are the ack ticks of a perfect link, and those above it number an impaired one's packets. */
    static final long FIRST_RECEIPT = 1L << 60;

    /** A client's packet, whose header names the newest that the client had handled. */
    private record Answer(long arrivalTick, long newestReceipt) {}

    private final Clock clock;
    private final Direction toClient;
    private final Direction toServer;
    private final Silence atServer;
    private final Silence atClient;
    private final ArrayDeque<Packet> travelling = new ArrayDeque<>();
    private final ArrayDeque<Packet> unanswered = new ArrayDeque<>();
    private final ArrayDeque<Answer> answers = new ArrayDeque<>();

    private Packet latest = new Packet(FIRST_RECEIPT, 0, true);
    private long placesTick = -1;
    private int places;
    private long arrivals;
    private long lastArrivalTick;
    private long newestHandled = FIRST_RECEIPT;
    private long newestAnswered = FIRST_RECEIPT;

    /** Until this tick, packets still come in that were sent before the link was impaired. */
    private long earlierAnswersEndTick = -1;

    ImpairedLink(long seed, long connection, Clock clock, Settings settings) {
        this.clock = clock;
        this.toClient = new Direction(seed, connection, true, settings);
        this.toServer = new Direction(seed, connection, false, settings);
        this.atServer = new Silence(clock);
        this.atClient = new Silence(clock);
    }

    /** K1: the way to the client is the shorter half of the round trip. */
    void adopt(double loss, double jitterMs, long ackDelayTicks) {
        toClient.adopt(loss, jitterMs, ackDelayTicks / 2);
        toServer.adopt(loss, jitterMs, ackDelayTicks - ackDelayTicks / 2);
        if (earlierAnswersEndTick < 0) {
            earlierAnswersEndTick = clock.tick() - 1 + toServer.tripTicks(clock.tick());
        }
    }

    Packet latest() {
        return latest;
    }

    long newestAnswered() {
        return newestAnswered;
    }

    /** Since the server last heard from the client. */
    double silentSeconds() {
        return atServer.seconds();
    }

    /** Whichever end has waited longer for the other: each gives up after ConnectionTimeout (K18). */
    double longestSilenceSeconds() {
        return Math.max(atServer.seconds(), atClient.seconds());
    }

    /** Of a packet that leaves in this tick, which waits for those ahead of it (K21). */
    long arrivalTick() {
        return Math.max(lastArrivalTick, clock.tick() + toClient.tripTicks(clock.tick()));
    }

    /** Draws the next packet's fate. */
    void beginPacket() {
        places = placesTick == clock.tick() ? places + 1 : 0;
        placesTick = clock.tick();
        latest = new Packet(latest.receipt() + 1, arrivals, !toClient.loses(clock.tick(), places));
    }

    void sendPacket() {
        unanswered.add(latest);
        if (latest.arrives()) {
            arrivals++;
            lastArrivalTick = arrivalTick();
            latest.arrivalTick = lastArrivalTick;
            travelling.add(latest);
        }
    }

    /** The client handles what has reached it by the end of {@code tick}, and sends its one packet. */
    void runClient(long tick) {
        while (!travelling.isEmpty() && travelling.element().arrivalTick <= tick) {
            newestHandled = travelling.remove().receipt();
            atClient.end();
        }
        if (!toServer.loses(tick, 0)) {
            answers.add(new Answer(tick + toServer.tripTicks(tick), newestHandled));
        }
    }

    /** Phase (a): takes the client's packets in order, and acts on each ack and NAK that is news. */
    void readAnswers() {
        if (clock.tick() <= earlierAnswersEndTick) {
            atServer.end();
            atClient.end();
        }
        while (!answers.isEmpty() && answers.element().arrivalTick() <= clock.tick()) {
            long newest = answers.remove().newestReceipt();
            atServer.end();
            while (newestAnswered < newest) {
                Packet packet = unanswered.remove();
                packet.answer();
                newestAnswered = packet.receipt();
            }
        }
    }

    int unansweredPackets() {
        return unanswered.size();
    }
}
