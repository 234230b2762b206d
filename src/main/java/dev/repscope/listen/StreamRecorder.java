package dev.repscope.listen;

import dev.repscope.capture.CaptureReader;
import dev.repscope.event.EventSink;
import dev.repscope.event.ForwardingSink;
import dev.repscope.event.InputException;
import dev.repscope.event.Session;
import dev.repscope.recording.Recording;
import dev.repscope.recording.RecordingWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Records one stream. However the stream ends, its whole ticks are kept. */
final class StreamRecorder {
    private final String name;
    private final SocketInput in;
    private final Listener.Options options;
    private final Listener.Log log;
    private @Nullable Path folder;
    private @Nullable RecordingWriter writer;
    private @Nullable String whyIncomplete;

    StreamRecorder(String name, SocketInput in, Listener.Options options, Listener.Log log) {
        this.name = name;
        this.in = in;
        this.options = options;
        this.log = log;
    }

    void record() throws IOException {
        try {
            CaptureReader.live(in, name, log::warn).playIntoSinkFor(this::open, this::cutShort);
        } catch (InputException e) {
            cutShort(String.valueOf(e.getMessage()));
        } catch (UncheckedIOException e) {
            cutShort(String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage()));
        } finally {
            if (writer != null) {
                writer.close();
            }
        }
        report();
    }

    private EventSink open(Session session) {
        try {
            folder = FolderNames.createNew(options.dir(), session.name());
        } catch (IOException e) {
            throw new InputException("cannot create a folder in " + options.dir() + ": " + e, e);
        }
        Path created = folder;
        writer = RecordingWriter.create(created, false);
        in.setTimeout(options.idleTimeout());
        return new ForwardingSink(writer) {
            @Override
            public void session(Session accepted) {
                super.session(accepted);
                log.started(name, created);
            }

            @Override
            public void end(boolean complete, @Nullable String reason) {
                super.end(complete, reason);
                whyIncomplete = complete ? null : Objects.requireNonNullElse(reason, "the server said so");
            }
        };
    }

    private void cutShort(String reason) {
        whyIncomplete = reason;
        if (writer != null) {
            writer.cutShort(reason);
        }
    }

    private void report() throws IOException {
        if (folder != null && Recording.isRecording(folder)) {
            log.finished(folder, whyIncomplete);
            return;
        }
        if (folder != null) {
            Files.delete(folder);
        }
        log.warn("nothing was recorded from " + name + ": " + whyIncomplete);
    }
}
