package dev.repscope.replication.plain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A channel as the client has it, with the sequence numbers that the server gives its reliable bunches (K6 to K10). */
final class ClientChannel {
    /** How many new values of each property had been sent on the channel when the one that the client holds was. */
    final Map<Property, Integer> heldSerials = new HashMap<>();

    /** The reliable bunches that went over an impaired link, and the close in any case. */
    final List<Parcel.Content> awaited = new ArrayList<>();

    boolean opened;
    int lastSequenceGiven;

    private final Map<Integer, Parcel.Content> early = new HashMap<>();
    private int lastSequenceRun;
    private Message assembling;
    private int nextPiece;

    /** K9. */
    boolean isAllAcknowledged(long tick) {
        return awaited.stream().allMatch(content -> content.ackTick <= tick);
    }

    /** Returns whether the packet may be acknowledged. */
    boolean receive(Parcel.Content content, long writtenTick) {
        if (!content.reliable) {
            return opened && assemble(content, writtenTick);
        }
        if (content.sequence > lastSequenceRun) {
            early.put(content.sequence, content);
        }
        while (early.containsKey(lastSequenceRun + 1)) {
            runIfLast(early.remove(++lastSequenceRun), writtenTick);
        }
        return true;
    }

    private boolean assemble(Parcel.Content content, long writtenTick) {
        Message message = content.messages.get(0);
        if (content.piece > 0 && (message != assembling || content.piece != nextPiece)) {
            return false;
        }
        assembling = message;
        nextPiece = content.piece + 1;
        runIfLast(content, writtenTick);
        return true;
    }

    private static void runIfLast(Parcel.Content content, long writtenTick) {
        if (content.last) {
            content.messages.forEach(message -> message.runAtClient(writtenTick));
        }
    }
}
