package dev.repscope.replication.iris;

import dev.repscope.replication.channel.ChannelDirectory;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One connection's pairs, and the count of those that the client holds. */
final class ReplicationInfos {
    private final NetConnection connection;
    private final ActorTable actors;
    private final ChannelDirectory directory;
    private final Polling polling;
    private final Clock clock;
    private final ReplicationRows rows = new ReplicationRows();
    private final SlotSet inScope = new SlotSet();
    private final DirtyPairs dirty;
    private int openCount;

    ReplicationInfos(NetConnection connection, NetObjects objects) {
        this.connection = connection;
        this.actors = objects.actors();
        this.directory = objects.directory();
        this.polling = objects.polling();
        this.clock = objects.clock();
        this.dirty = new DirtyPairs(this, objects.limited());
    }

    ReplicationInfo at(int row) {
        return new ReplicationInfo(this, row);
    }

    /** {@link ReplicationRows#NONE} if the two have never met. */
    int rowOf(int actorSlot) {
        return directory.row(actorSlot, connection.slot());
    }

    @Nullable
    ReplicationInfo find(int actorSlot) {
        int row = rowOf(actorSlot);
        return row == ReplicationRows.NONE ? null : at(row);
    }

    /** Never called during turns. */
    ReplicationInfo findOrAdd(int actorSlot) {
        if (rowOf(actorSlot) == ReplicationRows.NONE) {
            directory.makeRoom(actorSlot, connection.slot() + 1);
            directory.setRow(actorSlot, connection.slot(), rows.add(actorSlot));
        }
        return at(rowOf(actorSlot));
    }

    void forEach(Consumer<? super ReplicationInfo> visitor) {
        for (int row = 0; row < rows.size(); row++) {
            if (rows.actorSlot(row) != ReplicationRows.NONE) {
                visitor.accept(at(row));
            }
        }
    }

    int openCount() {
        return openCount;
    }

    /** The client gets the object, unless it has kept it. */
    void open(ReplicationInfo pair) {
        if (pair.isOpen()) {
            return;
        }
        pair.reportIfRespawned(pair.absenceSeconds());
        pair.set(ReplicationInfo.OPEN, true);
        openCount++;
        connection.observer().opened(pair, false);
    }

    /** The client's copy, if it has one, is no longer the server's. */
    void close(ReplicationInfo pair, CloseReason reason) {
        if (pair.isOpen()) {
            pair.set(ReplicationInfo.OPEN | ReplicationInfo.CREATED, false);
            pair.setLastClose(reason);
            openCount--;
            connection.observer().closed(pair, reason);
        }
    }

    /** Lets go of a pair that is out of scope and has no calls. */
    void release(ReplicationInfo pair) {
        connection.observer().released(pair);
        directory.setRow(pair.actorSlot(), connection.slot(), ReplicationRows.NONE);
        rows.free(pair.row());
    }

    NetConnection connection() {
        return connection;
    }

    ReplicationRows rows() {
        return rows;
    }

    SlotSet inScope() {
        return inScope;
    }

    DirtyPairs dirty() {
        return dirty;
    }

    ActorTable actors() {
        return actors;
    }

    Polling polling() {
        return polling;
    }

    Clock clock() {
        return clock;
    }
}
