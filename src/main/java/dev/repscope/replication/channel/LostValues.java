package dev.repscope.replication.channel;

import dev.repscope.event.Condition;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.Packet;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.LossEvent;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The values that one connection was sent and its client lacks, and the marks by which NAKs have them sent again (K11,
 * K12, K14). A count of {@code properties} stands for the first so many of the batch's drafted ones.
 */
final class LostValues {
    /** A property whose value the client lacks, from the first loss until it gets that value or a newer one. */
    static final class Lost {
        private final ActorType.Property property;
        private final double sentSeconds;
        private double changedSeconds;
        /** The latest lost packet whose NAK will mark it. */
        private @Nullable Packet markedBy;

        private Lost(ActorType.Property property, double sentSeconds, double changedSeconds) {
            this.property = property;
            this.sentSeconds = sentSeconds;
            this.changedSeconds = changedSeconds;
        }

        /** As with staleness, a wait that spans an absence says nothing about the link. */
        private void sentAgain(OutBatch.OutProperty sent) {
            changedSeconds = Double.isNaN(sent.previousUpdateSeconds) ? Double.NaN : changedSeconds;
        }
    }

    /** What the client lacks on one channel. */
    private static final class Lacking {
        final Actor actor;

        @Nullable
        Lost[] byOrdinal = new Lost[4];

        int count;

        Lacking(Actor actor) {
            this.actor = actor;
        }

        @Nullable
        Lost get(int ordinal) {
            return ordinal < byOrdinal.length ? byOrdinal[ordinal] : null;
        }

        void put(int ordinal, Lost lost) {
            if (ordinal >= byOrdinal.length) {
                byOrdinal = Arrays.copyOf(byOrdinal, 2 * ordinal);
            }
            byOrdinal[ordinal] = lost;
            count++;
        }
    }

    private final ChannelTable channels;
    private final NetConnection connection;
    private final Clock clock;
    private final Int2ObjectOpenHashMap<Lacking> lackingByIndex = new Int2ObjectOpenHashMap<>();

    /** The channel row, channel index and ordinal of each property in {@link #markingPacket}. */
    private IntArrayList marks = new IntArrayList();

    private @Nullable Packet markingPacket;

    LostValues(ChannelTable channels, Clock clock) {
        this.channels = channels;
        this.connection = channels.connection();
        this.clock = clock;
    }

    /** The properties reach the client. */
    void arrive(ActorChannel channel, int properties) {
        int index = channel.index();
        Lacking lacking = lackingByIndex.get(index);
        for (int number = 0; lacking != null && number < properties; number++) {
            Lost lost = remove(lacking, index, batch().draftedProperty(number).ordinal);
            if (lost != null) {
                lost.sentAgain(batch().draftedProperty(number));
                batch().draftedProperty(number).delayedByLoss = true;
                madeGood(lacking.actor, lost);
            }
        }
        channel.set(Flag.LACKS_VALUES, lacking != null && lacking.count > 0);
    }

    /** The properties do not reach the client, or not yet. */
    void lose(ActorChannel channel, int properties) {
        Actor actor = channel.actor();
        int index = channel.index();
        channel.set(Flag.LACKS_VALUES, true);
        Lacking lacking = lackingByIndex.get(index);
        for (int number = 0; number < properties; number++) {
            OutBatch.OutProperty sent = batch().draftedProperty(number);
            sent.delayedByLoss = true;
            Lost earlier = lacking == null ? null : lacking.get(sent.ordinal);
            if (earlier != null) {
                earlier.sentAgain(sent);
            }
            if (earlier != null || sent.isRepeat()) {
                continue;
            }
            if (lacking == null) {
                lacking = new Lacking(actor);
                lackingByIndex.put(index, lacking);
            }
            lacking.put(sent.ordinal, new Lost(sent.property(), clock.seconds(), sent.waitBeganSeconds()));
            connection.observer().lossEvent(new LossEvent.ValueLost(actor, sent.property()));
        }
    }

    /** Hands over the lost ones among the properties, for a reliable bunch to make good. */
    List<Lost> takeOut(int index, int properties) {
        Lacking lacking = lackingByIndex.get(index);
        List<Lost> taken = new ArrayList<>(properties);
        for (int number = 0; lacking != null && number < properties; number++) {
            Lost lost = remove(lacking, index, batch().draftedProperty(number).ordinal);
            if (lost != null) {
                taken.add(lost);
            }
        }
        return taken;
    }

    void madeGood(Actor actor, Lost lost) {
        double delaySeconds = clock.since(lost.changedSeconds) + connection.transitSeconds();
        connection
                .observer()
                .lossEvent(new LossEvent.ValueArrivedLate(actor, lost.property, lost.sentSeconds, delaySeconds));
    }

    /** K14. */
    void abandon(int index, CloseReason reason) {
        Lacking lacking = lackingByIndex.remove(index);
        for (int ordinal = 0; lacking != null && ordinal < lacking.byOrdinal.length; ordinal++) {
            Lost lost = lacking.get(ordinal);
            if (lost != null) {
                connection
                        .observer()
                        .lossEvent(new LossEvent.ValueNeverRepaired(
                                lacking.actor, lost.property, lost.sentSeconds, reason));
            }
        }
    }

    /** K11: should the packet be NAKed, the properties are marked to be sent again. */
    void markOnNak(Packet packet, ActorChannel channel, int properties) {
        if (packet != markingPacket) {
            IntArrayList ofPacket = new IntArrayList();
            packet.onNak(() -> mark(ofPacket));
            markingPacket = packet;
            marks = ofPacket;
        }
        Lacking lacking = packet.arrives() ? null : lackingByIndex.get(channel.index());
        for (int number = 0; number < properties; number++) {
            OutBatch.OutProperty sent = batch().draftedProperty(number);
            Lost lost = lacking == null ? null : lacking.get(sent.ordinal);
            // An outage's NAKs come together, so one mark does for all of it, and memory does not grow with its length.
            boolean marked = lost != null && lost.markedBy != null && lost.markedBy.isAnsweredWith(packet);
            if (!marked && sent.property().condition() != Condition.INITIAL_ONLY) {
                marks.add(channel.row());
                marks.add(channel.index());
                marks.add(sent.ordinal);
            }
            if (lost != null) {
                lost.markedBy = packet;
            }
        }
    }

    /** A channel that has closed since has another index, if any: the old one is taken until its close is answered. */
    private void mark(IntArrayList ofPacket) {
        for (int at = 0; at < ofPacket.size(); at += 3) {
            int row = ofPacket.getInt(at);
            if (channels.isOpenAt(row) && channels.at(row).index() == ofPacket.getInt(at + 1)) {
                channels.at(row).sendAgain(ofPacket.getInt(at + 2), true);
            }
        }
    }

    private @Nullable Lost remove(Lacking lacking, int index, int ordinal) {
        Lost lost = lacking.get(ordinal);
        if (lost != null) {
            lacking.byOrdinal[ordinal] = null;
            if (--lacking.count == 0) {
                lackingByIndex.remove(index);
            }
        }
        return lost;
    }

    private OutBatch batch() {
        return channels.bunches().batch();
    }
}
