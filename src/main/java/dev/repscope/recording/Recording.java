package dev.repscope.recording;

import dev.repscope.event.EventSink;
import dev.repscope.event.EventSource;
import dev.repscope.event.InputException;
import dev.repscope.event.Session;
import dev.repscope.recording.Playback.Ending;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A recording on disk. It can be played any number of times, from several threads at once, and reading it changes
 * nothing on disk.
 *
 * <p>One that is cut, damaged or still being written plays its whole ticks, and then ends as incomplete with a reason
 * that says where it stops. One that is still being written plays the ticks that it had when it was opened, each time.
 *
 * <p>Every play gives the same match. If the files are replaced meanwhile, it fails in place of its {@code end}.
 */
public final class Recording implements EventSource, AutoCloseable {
    private static final long NOT_BEING_WRITTEN = -1;

    private final Path folder;
    private final List<String> manifest;
    private final Session session;
    private final long ticksWrittenSoFar;
    private final AtomicReference<@Nullable Ending> firstEnding = new AtomicReference<>();
    private volatile boolean closed;

    private Recording(Path folder) throws IOException {
        boolean beingWritten = Manifest.isLocked(folder);
        this.folder = folder;
        manifest = beingWritten ? List.of() : Manifest.read(folder);
        if (!Files.isRegularFile(folder.resolve(RecordingFolder.QUEUE))) {
            throw new InputException("nothing in the recording " + folder + " can be read: "
                    + (beingWritten
                            ? "its writer has only just started"
                            : "its file " + RecordingFolder.QUEUE + " is missing"));
        }
        try (Playback playback = new Playback(folder, manifest)) {
            session = playback.readSession();
            ticksWrittenSoFar = beingWritten ? playback.countTicks() : NOT_BEING_WRITTEN;
        }
    }

    /** Whether this is the folder of a recording, whole or not. */
    public static boolean isRecording(Path path) {
        return RecordingFolder.holdsRecording(path);
    }

    /** The same, for a folder of which only the names in it are known. */
    public static boolean isRecording(List<String> fileNames) {
        return fileNames.contains(RecordingFolder.MANIFEST) || fileNames.contains(RecordingFolder.QUEUE);
    }

    /** Refuses, with an {@link InputException}, a recording of which not even the session can be read. */
    public static Recording open(Path folder) {
        if (!isRecording(folder)) {
            throw new InputException(folder + whyNotARecording(folder));
        }
        try {
            return new Recording(folder);
        } catch (IOException e) {
            throw StorageException.reading(folder, e);
        } catch (MalformedException e) {
            throw malformed(folder, e);
        }
    }

    public Session session() {
        return session;
    }

    @Override
    public void playInto(EventSink sink) {
        playInto(sink, fraction -> {});
    }

    /** As {@link #playInto(EventSink)}, reporting after each tick how much has been read, from 0 to 1. */
    public void playInto(EventSink sink, DoubleConsumer fractionDone) {
        if (closed) {
            throw new IllegalStateException(folder + " is closed");
        }
        try (Playback playback = new Playback(folder, manifest)) {
            requireSame(playback.readSession().equals(session) && hasSameManifest());
            sink.session(session);
            Ending ending = ticksWrittenSoFar == NOT_BEING_WRITTEN
                    ? playback.playAll(sink, session, fractionDone)
                    : playback.playWhileWritten(sink, session, ticksWrittenSoFar, fractionDone);
            firstEnding.compareAndSet(null, ending);
            // A recording that was replaced during this play no longer fits the manifest, and must not pass for
            // damaged.
            requireSame(ending.equals(firstEnding.get()) && (ending.complete() || hasSameManifest()));
            sink.end(ending.complete(), ending.reason());
        } catch (IOException e) {
            throw StorageException.reading(folder, e);
        } catch (MalformedException e) {
            throw malformed(folder, e);
        }
    }

    /** Allows no further playing. A play that has begun has its own handle on the file, and goes on. */
    @Override
    public void close() {
        closed = true;
    }

    /** The manifest of a recording that was still being written is free to change. */
    private boolean hasSameManifest() throws IOException {
        return ticksWrittenSoFar != NOT_BEING_WRITTEN
                || (!Manifest.isLocked(folder) && Manifest.read(folder).equals(manifest));
    }

    private void requireSame(boolean same) {
        if (!same) {
            throw new StorageException("the recording " + folder
                    + " was replaced or changed while it was being read; run the command again");
        }
    }

    private static String whyNotARecording(Path path) {
        if (Files.notExists(path)) {
            return " does not exist";
        }
        return Files.isReadable(path)
                ? " is not a recording; expected a folder that holds " + RecordingFolder.MANIFEST
                : " cannot be read: permission denied";
    }

    private static InputException malformed(Path folder, MalformedException cause) {
        return new InputException(
                "the recording " + folder + " does not follow its format: " + cause.getMessage(), cause);
    }
}
