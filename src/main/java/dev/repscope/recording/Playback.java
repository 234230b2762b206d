package dev.repscope.recording;

import dev.repscope.event.EventSink;
import dev.repscope.event.InputException;
import dev.repscope.event.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;

/** One pass over a recording. A tick reaches the sink only once all of its documents have passed their checks. */
final class Playback implements AutoCloseable {
    private static final int NO_DOCUMENT = -1;

    private final Path folder;
    private final List<String> manifest;
    private final QueueReader queue;
    private final Unpacker in = new Unpacker();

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

    void playAll(EventSink sink, DoubleConsumer fractionDone) throws IOException {
        EventDecoder decoder = start(sink);
        int kind = playTicks(decoder, Long.MAX_VALUE, fractionDone);
        if (kind == NO_DOCUMENT) {
            String crash = Manifest.isUnsealed(manifest) ? "its writer stopped without finishing it, and " : "";
            endEarly(sink, decoder, crash + queue.fault());
        } else if (kind == Document.END || kind == Document.CUT) {
            endAsWritten(sink, decoder, kind);
        } else {
            throw new MalformedException(kind + " is no kind of document that follows a header");
        }
    }

    void playWhileWritten(EventSink sink, long tickCount, DoubleConsumer fractionDone) throws IOException {
        EventDecoder decoder = start(sink);
        playTicks(decoder, tickCount, fractionDone);
        endEarly(sink, decoder, "it is still being written");
    }

    @Override
    public void close() throws IOException {
        queue.close();
    }

    private EventDecoder start(EventSink sink) throws IOException {
        Session session = readSession();
        sink.session(session);
        return new EventDecoder(in, sink, session.tickRateHz());
    }

    /** Returns the kind of the document that it stopped at. */
    private int playTicks(EventDecoder decoder, long most, DoubleConsumer fractionDone) throws IOException {
        int kind = nextPayload();
        for (; kind == Document.TICK && decoder.tickCount() < most; kind = nextPayload()) {
            decoder.playTick();
            fractionDone.accept(queue.fractionRead());
        }
        fractionDone.accept(1);
        return kind;
    }

    private void endAsWritten(EventSink sink, EventDecoder decoder, int kind) throws IOException {
        long tickCount = in.unsigned();
        boolean complete = in.flag();
        String reason = in.optional(Unpacker::text);
        if (tickCount != decoder.tickCount()) {
            throw new MalformedException(
                    "it ends after " + decoder.tickCount() + " ticks, and says that it has " + tickCount);
        }
        String fault = complete ? Manifest.findFault(folder, manifest) : null;
        if (kind == Document.CUT) {
            endEarly(sink, decoder, String.valueOf(reason));
        } else if (fault != null) {
            sink.end(false, "the recording is intact to its end, " + decoder.place() + ", but " + fault);
        } else {
            sink.end(complete, reason);
        }
    }

    private static void endEarly(EventSink sink, EventDecoder decoder, String why) {
        sink.end(false, "the recording stops " + decoder.place() + ": " + why);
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
