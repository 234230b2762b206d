package dev.repscope.replication.plain;

import dev.repscope.event.ClassDeclaration.Rpc;
import dev.repscope.replication.Entry;
import dev.repscope.replication.Entry.Kind;
import dev.repscope.traffic.Miss;

record Call(Actor actor, Rpc rpc, boolean reliable, int parameterBits, long tick) {
    /** Its field in a block (W7). */
    long fieldBits() {
        return 6L + Message.packed(parameterBits) + parameterBits;
    }

    void deliver(Run run, Connection connection) {
        deliverAt(run.tick, connection);
    }

    void deliverAt(long writtenTick, Connection connection) {
        connection.logAt(writtenTick, Kind.DELIVERED, actor, rpc.qualifiedName(), "", writtenTick - tick);
    }

    void loseAt(long writtenTick, Connection connection) {
        connection.logAt(
                writtenTick, Kind.MISSED, actor, rpc.qualifiedName(), Miss.PACKET_LOST.id(), writtenTick - tick);
    }

    /** {@code connection} is null for a Client call that belongs to none. */
    void miss(Run run, Connection connection, Miss reason) {
        long id = connection == null ? -1 : connection.id;
        run.log.accept(
                new Entry(run.tick, id, Kind.MISSED, actor.id, rpc.qualifiedName(), reason.id(), run.tick - tick));
    }
}
