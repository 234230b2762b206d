package dev.repscope.recording;

import dev.repscope.event.EventSink;
import dev.repscope.event.InputException;
import dev.repscope.event.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** One pass over a recording. A tick reaches the sink only once all of its documents have passed their checks. */
final class Playback implements AutoCloseable {
    /**
     * How a pass ended. Two passes over the same match end alike.
     *
     * @param digest a hash of the ticks that were played
     */
    record Ending(boolean complete, @Nullable String reason, long digest) {}

    private static final int NO_DOCUMENT = -1;

    private final Path folder;
    private final List<String> manifest;
    private final QueueReader queue;
    private final Unpacker in = new Unpacker();
    private long digest;

    Playback(Path folder, List<String> manifest) throws IOException {
        this.folder = folder;
        this.manifest = manifest;
        this.queue = new QueueReader(folder.resolve(RecordingFolder.QUEUE));
    }

    Session readSession() throws IOException {
        if (nextPayload() != Document.HEADER) {
            String why = queue.fault().isEmpty() ? "its first document is not a header" : queue.fault();
            throw new InputException("nothing in the recording " + folder + " can be read: " + why);
        }
        return Header.unpack(in, folder);
    }

    /** Counts the whole ticks that follow the session. */
    long countTicks() throws IOException {
        long count = 0;
        while (nextPayload() == Document.TICK) {
            count++;
        }
        return count;
    }

    /** Plays the ticks that follow the session, and leaves {@code end} to the caller. */
    Ending playAll(EventSink sink, Session session, DoubleConsumer fractionDone) throws IOException {
        EventDecoder decoder = new EventDecoder(in, sink, session.tickRateHz());
        int kind = playTicks(decoder, Long.MAX_VALUE, fractionDone);
        if (kind == NO_DOCUMENT) {
            String crash = Manifest.isUnsealed(manifest) ? "its writer stopped without finishing it, and " : "";
            return endEarly(decoder, crash + queue.fault());
        }
        if (kind != Document.END && kind != Document.CUT) {
            throw new MalformedException(kind + " is no kind of document that follows a header");
        }
        return endAsWritten(decoder, kind);
    }

    Ending playWhileWritten(EventSink sink, Session session, long tickCount, DoubleConsumer fractionDone)
            throws IOException {
        EventDecoder decoder = new EventDecoder(in, sink, session.tickRateHz());
        playTicks(decoder, tickCount, fractionDone);
        return endEarly(decoder, "it is still being written");
    }

    @Override
    public void close() throws IOException {
        queue.close();
    }

    /** Returns the kind of the document that it stopped at. */
    private int playTicks(EventDecoder decoder, long most, DoubleConsumer fractionDone) throws IOException {
        int kind = nextPayload();
        for (; kind == Document.TICK && decoder.tickCount() < most; kind = nextPayload()) {
            decoder.playTick();
            digest = queue.digest();
            fractionDone.accept(queue.fractionRead());
        }
        fractionDone.accept(1);
        return kind;
    }

    private Ending endAsWritten(EventDecoder decoder, int kind) throws IOException {
        long tickCount = in.unsigned();
        boolean complete = in.flag();
        String reason = in.optional(Unpacker::text);
        if (tickCount != decoder.tickCount()) {
            throw new MalformedException(
                    "it ends after " + decoder.tickCount() + " ticks, and says that it has " + tickCount);
        }
        String fault = complete ? Manifest.findFault(folder, manifest) : null;
        if (kind == Document.CUT) {
            return endEarly(decoder, String.valueOf(reason));
        }
        return fault == null
                ? new Ending(complete, reason, digest)
                : new Ending(
                        false, "the recording is intact to its end, " + decoder.place() + ", but " + fault, digest);
    }

    private Ending endEarly(EventDecoder decoder, String why) {
        return new Ending(false, "the recording stops " + decoder.place() + ": " + why, digest);
    }

    /** Joins the next payload from its pieces, and returns its kind. */
    private int nextPayload() throws IOException {
        in.clear();
        while (queue.next()) {
            if (queue.kind() == Document.CUT) {
                in.clear();
            }
            queue.copyPayloadTo(in);
            if (queue.kind() != Document.PIECE) {
                return Byte.toUnsignedInt(queue.kind());
            }
        }
        return NO_DOCUMENT;
    }
}
