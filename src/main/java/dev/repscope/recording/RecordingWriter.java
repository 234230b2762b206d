package dev.repscope.recording;

import dev.repscope.event.EventValidator;
import dev.repscope.event.ForwardingSink;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Validates a match and writes it as a recording. A tick is in the queue, and survives the death of this process, as
 * soon as the next one begins.
 *
 * <p>It finishes in one of three ways, and the first one counts: {@link #end} keeps everything, {@link #cutShort} and
 * {@link #close} keep the whole ticks, and {@link #abort} keeps nothing. A {@link StorageException} finishes it too,
 * keeping the whole ticks unless they would replace an earlier recording.
 *
 * <p>Events must come from one thread at a time. Any thread may finish it.
 */
public final class RecordingWriter extends ForwardingSink implements AutoCloseable {
    private final TickStore store;

    RecordingWriter(TickStore store) {
        super(new EventValidator(new EventEncoder(store)));
        this.store = store;
    }

    /**
     * Starts a recording in a new or empty folder.
     *
     * @param force whether the folder may hold a recording, which stays as it is until this one is finished
     */
    public static RecordingWriter create(Path dir, boolean force) {
        return new RecordingWriter(TickStore.create(dir, force, DiskWatch::of));
    }

    /** Whether writing a recording to {@code dir} would replace {@code input}, a file or folder that exists. */
    public static boolean wouldReplace(Path dir, Path input) throws IOException {
        return RecordingFolder.wouldReplace(dir, input);
    }

    /** Drops the unfinished tick, and marks the recording as incomplete. With no session yet, it aborts. */
    public void cutShort(String reason) {
        store.cutShort(reason);
    }

    /** Removes all that this writer made, and leaves any earlier recording as it was. */
    public void abort() {
        store.abort();
    }

    @Override
    public void close() {
        cutShort("its writer was closed before the match ended");
    }
}
