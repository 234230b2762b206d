package dev.repscope.recording;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import net.openhft.chronicle.core.OS;
import org.jspecify.annotations.Nullable;

/**
 * Makes the disk back the queue file just ahead of the appender, by writing zeros there. The file is sparse, and if
 * another program takes the last block first, a mapped write fails as an InternalError thrown at some later moment.
 * A plain write fails on the spot.
 */
final class Preallocation implements AutoCloseable {
    private static final byte[] ZEROS = new byte[128 << 10];

    /** Kept backed for the closing document and for Chronicle's framing and indexes. */
    private static final int SLACK_BYTES = 64 << 10;

    private final Path queueFile;
    private @Nullable RandomAccessFile file;
    private long backedOffset;

    Preallocation(Path queueFile) {
        this.queueFile = queueFile;
    }

    /** Backs this many bytes past the last document, which ends at {@code endOffset}. */
    void cover(long endOffset, int bytes) throws IOException {
        if (OS.isWindows()) {
            // The file is not sparse there, so a full disk already fails cleanly when Chronicle grows it.
            return;
        }
        if (file == null) {
            file = new RandomAccessFile(queueFile.toFile(), "rw");
        }
        backedOffset = Math.max(backedOffset, endOffset);
        while (backedOffset < endOffset + bytes + SLACK_BYTES) {
            file.seek(backedOffset);
            file.write(ZEROS);
            backedOffset += ZEROS.length;
        }
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }
}
