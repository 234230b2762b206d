package dev.repscope.replication.plain;

import dev.repscope.replication.Entry.Kind;
import java.util.ArrayList;
import java.util.List;

/** One sending of a bunch, or of one piece of it. */
final class Parcel implements Wire.Cargo {
    /** What all sendings of it share. */
    static final class Content {
        /** More than one if others joined the first (W8). */
        final List<Message> messages = new ArrayList<>();

        ClientChannel end;
        boolean reliable;
        int sequence;
        int piece;
        boolean last;
        long bits;
        /** The class or placed actor that it exports, or null. */
        Object path;

        long ackTick = Long.MAX_VALUE;
    }

    final Content content;
    private final Run run;
    private final Connection connection;
    private final boolean resend;
    private final long writtenTick;
    private long answerTick = Long.MAX_VALUE;

    Parcel(Run run, Connection connection, Content content, boolean resend) {
        this.run = run;
        this.connection = connection;
        this.content = content;
        this.resend = resend;
        writtenTick = run.tick;
        if (connection.wire == null) {
            answerTick = connection.ackTick();
            content.ackTick = answerTick;
        }
        if (content.path != null) {
            connection.pathCarriers.putIfAbsent(content.path, this);
        }
    }

    boolean isAnswered() {
        return answerTick <= run.tick;
    }

    @Override
    public long writtenTick() {
        return writtenTick;
    }

    @Override
    public boolean arrive() {
        return content.end.receive(content, writtenTick);
    }

    /** K15. */
    @Override
    public void beforeAnswer(boolean acknowledged) {
        if (!acknowledged) {
            connection.pathCarriers.remove(content.path, this);
        }
    }

    /** K5, K11. */
    @Override
    public void answer(boolean acknowledged) {
        answerTick = run.tick;
        if (acknowledged) {
            content.ackTick = run.tick;
            return;
        }
        if (!resend) {
            content.messages.forEach(Message::markProperties);
        }
        if (content.reliable) {
            connection.socket.write(
                    new Socket.Piece(null, true, 0, content.bits, new Parcel(run, connection, content, true)));
            Message first = content.messages.get(0);
            connection.log(Kind.RESENT, first.actor, first.kind.name(), content.bits);
        }
    }
}
