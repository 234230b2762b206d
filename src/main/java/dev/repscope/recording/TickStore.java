package dev.repscope.recording;

import dev.repscope.event.InputException;
import dev.repscope.event.Limits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One recording being written, from its header to whichever way it finishes. Its methods are synchronized so that a
 * shutdown hook can finish it while another thread writes.
 */
final class TickStore {
    private final RecordingFolder folder;
    private final QueueWriter queue;
    private final DiskWatch disk;
    private boolean started;
    private boolean finished;
    private long tickCount;
    private long tickBytes;

    private TickStore(RecordingFolder folder, QueueWriter queue, DiskWatch disk) {
        this.folder = folder;
        this.queue = queue;
        this.disk = disk;
    }

    static TickStore create(Path target, boolean force, Function<Path, DiskWatch> watch) {
        ChronicleSetup.prepare();
        try {
            return open(RecordingFolder.claim(target, force), watch);
        } catch (IOException e) {
            throw StorageException.writing(target, e);
        }
    }

    private static TickStore open(RecordingFolder folder, Function<Path, DiskWatch> watch) throws IOException {
        try {
            DiskWatch disk = watch.apply(folder.working());
            disk.claim(0);
            return new TickStore(folder, new QueueWriter(folder.working()), disk);
        } catch (IOException | RuntimeException | InternalError e) {
            folder.discard();
            throw StorageException.writing(folder.target(), e);
        }
    }

    synchronized void writeHeader(Packer header) {
        write(Document.HEADER, header);
        started = true;
    }

    /** The start of a tick, which counts only once {@link #writeTick} has followed. */
    synchronized void writePiece(Packer piece) {
        write(Document.PIECE, piece);
    }

    synchronized void writeTick(Packer rest) {
        write(Document.TICK, rest);
        tickCount++;
    }

    synchronized void end(boolean complete, @Nullable String reason) {
        requireOpen();
        finish(Document.END, complete, reason);
    }

    synchronized void cutShort(String reason) {
        if (!started) {
            abort();
        } else if (!finished) {
            finish(Document.CUT, false, reason.substring(0, Math.min(reason.length(), Limits.MAX_TEXT_LENGTH / 2)));
        }
    }

    synchronized void abort() {
        if (finished) {
            return;
        }
        finished = true;
        try {
            queue.close();
            folder.discard();
        } catch (IOException e) {
            throw StorageException.writing(folder.target(), e);
        }
    }

    private void write(byte kind, Packer payload) {
        requireOpen();
        try {
            tickBytes += payload.size();
            Limits.require(tickBytes, Limits.MAX_TICK_BYTES, "bytes in one tick");
            disk.claim(payload.size());
            queue.reserve(payload.size());
        } catch (IOException | InputException e) {
            throw stopBeforeAppend(e);
        }
        try {
            queue.append(kind, payload.array(), payload.size());
        } catch (RuntimeException | InternalError e) {
            throw stopAfterFailure(e);
        }
        tickBytes = kind == Document.PIECE ? tickBytes : 0;
        payload.clear();
    }

    private void finish(byte kind, boolean complete, @Nullable String reason) {
        Packer totals = new Packer();
        totals.unsigned(tickCount);
        totals.flag(complete);
        totals.optional(reason, Packer::text);
        try {
            queue.append(kind, totals.array(), totals.size());
            long endOffset = queue.endOffset();
            queue.close();
            folder.seal(endOffset);
            finished = true;
        } catch (IOException | RuntimeException | InternalError e) {
            throw stopAfterFailure(e);
        }
        folder.publish();
    }

    /** Nothing was appended, so the queue can still take a closing document with the reason. */
    private StorageException stopBeforeAppend(Exception cause) {
        if (keepsWholeTicks()) {
            cutShort(StorageException.describe(cause));
        } else {
            abort();
        }
        return failure(cause);
    }

    /** The queue may be in the middle of a document, so it is left as a crash would leave it. */
    private StorageException stopAfterFailure(Throwable cause) {
        finished = true;
        StorageException failure = failure(cause);
        try {
            queue.close();
        } catch (IOException | RuntimeException | InternalError e) {
            failure.addSuppressed(e);
        }
        try {
            if (keepsWholeTicks()) {
                folder.release();
            } else {
                folder.discard();
            }
        } catch (IOException e) {
            failure.addSuppressed(e);
        }
        return failure;
    }

    /** A failed run never takes the place of an earlier recording. */
    private boolean keepsWholeTicks() {
        return started && !folder.replacesAnother();
    }

    private StorageException failure(Throwable cause) {
        StorageException failure = StorageException.writing(folder.target(), cause);
        return keepsWholeTicks() ? failure.and("the whole ticks written so far can be read") : failure;
    }

    private void requireOpen() {
        if (finished) {
            throw new StorageException("the recording " + folder.target() + " is closed");
        }
    }
}
