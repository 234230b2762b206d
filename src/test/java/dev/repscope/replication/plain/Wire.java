package dev.repscope.replication.plain;

import dev.repscope.replication.Entry.Kind;
import dev.repscope.replication.link.PacketDice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * An impaired link and the client at its far end (K1 to K3, K18). Unlike the fast pipeline, it never looks ahead: the
 * client handles a packet in the tick in which it arrives.
 */
final class Wire {
    /** Something in a packet. */
    interface Cargo {
        /** The client handles it. False makes it answer NAK. */
        boolean arrive();

        /** The server has read the answer, and has yet to act on any of that packet's cargo. */
        default void beforeAnswer(boolean acknowledged) {}

        void answer(boolean acknowledged);

        /** For the log, which gives what the client does under the tick of writing. */
        long writtenTick();
    }

    private static final class Packet {
        final List<Cargo> cargo = new ArrayList<>();
        long number;
        long arrivalTick;
        boolean lost;
        boolean acknowledged;
    }

    private record Moment(long tick, double seconds) {}

    private record Report(long arrivalTick, long newestNumber) {}

    private final Run run;
    private final Connection connection;
    private final PacketDice down;
    private final PacketDice up;
    private final List<Packet> travelling = new ArrayList<>();
    private final List<Packet> unanswered = new ArrayList<>();
    private final List<Report> reports = new ArrayList<>();
    private Packet open;
    private long packets;
    private long lastBegunTick = -1;
    private int place;
    private long newestHandled;
    private long lastArrivalTick;
    private Long perfectReportsEndTick;
    private Moment serverHeard;
    private Moment clientHeard;

    Wire(Run run, Connection connection) {
        this.run = run;
        this.connection = connection;
        down = new PacketDice(run.seed, connection.id, true, run.settings);
        up = new PacketDice(run.seed, connection.id, false, run.settings);
        serverHeard = now();
        clientHeard = now();
    }

    void adopt(double loss, double jitterMs, long ackDelay) {
        down.adopt(loss, jitterMs, ackDelay / 2);
        up.adopt(loss, jitterMs, (ackDelay + 1) / 2);
        if (perfectReportsEndTick == null) {
            perfectReportsEndTick = run.tick - 1 + up.tripTicks(run.tick);
        }
    }

    void beginPacket() {
        place = lastBegunTick == run.tick ? place + 1 : 0;
        lastBegunTick = run.tick;
        open = new Packet();
        open.number = ++packets;
        open.lost = down.loses(run.tick, place);
    }

    /** Returns whether it is lost. */
    boolean sendPacket(List<Cargo> cargo) {
        open.cargo.addAll(cargo);
        unanswered.add(open);
        if (!open.lost) {
            lastArrivalTick = Math.max(lastArrivalTick, run.tick + down.tripTicks(run.tick));
            open.arrivalTick = lastArrivalTick;
            travelling.add(open);
        }
        return open.lost;
    }

    int unansweredPackets() {
        return unanswered.size();
    }

    /** The client's part of the tick that has just ended. */
    void runClient(long tick) {
        handleArrivals(tick);
        if (!up.loses(tick, 0)) {
            reports.add(new Report(tick + up.tripTicks(tick), newestHandled));
        }
    }

    /** When the connection ends, what is on its way still gets there. */
    void drain() {
        handleArrivals(Long.MAX_VALUE);
    }

    /** Phase (a). */
    void readReports() {
        if (run.tick <= perfectReportsEndTick) {
            serverHeard = now();
            clientHeard = now();
        }
        while (!reports.isEmpty() && reports.get(0).arrivalTick() <= run.tick) {
            long newest = reports.remove(0).newestNumber();
            serverHeard = now();
            while (!unanswered.isEmpty() && unanswered.get(0).number <= newest) {
                Packet packet = unanswered.remove(0);
                packet.cargo.forEach(cargo -> cargo.beforeAnswer(packet.acknowledged));
                packet.cargo.forEach(cargo -> cargo.answer(packet.acknowledged));
            }
        }
    }

    /** V1. */
    boolean isClientUnheard() {
        return isLongAgo(serverHeard) && run.atLeast(1.5, serverHeard.seconds());
    }

    boolean hasTimedOut() {
        double timeout = run.settings.link().connectionTimeoutSeconds();
        return Stream.of(serverHeard, clientHeard)
                .anyMatch(heard -> isLongAgo(heard) && run.moreThan(timeout, heard.seconds()));
    }

    private Moment now() {
        return new Moment(run.tick, run.now);
    }

    /** Z65. */
    private boolean isLongAgo(Moment moment) {
        return run.tick >= moment.tick() + 8;
    }

    private void handleArrivals(long tick) {
        while (!travelling.isEmpty() && travelling.get(0).arrivalTick <= tick) {
            Packet packet = travelling.remove(0);
            newestHandled = packet.number;
            clientHeard = now();
            packet.acknowledged = true;
            for (Cargo cargo : packet.cargo) {
                if (!cargo.arrive() && packet.acknowledged) {
                    packet.acknowledged = false;
                    connection.logAt(cargo.writtenTick(), Kind.REFUSED, null, "", "", 0);
                }
            }
        }
    }
}
