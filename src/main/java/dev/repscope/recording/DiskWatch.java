package dev.repscope.recording;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.LongSupplier;

/** Stops a writer just before the disk is full, so that it can close the recording and say why. */
final class DiskWatch {
    /** Left free for the closing document, Chronicle's indexes and the manifest. */
    private static final long RESERVE_BYTES = 256 << 10;

    private static final long BYTES_BETWEEN_CHECKS = 256 << 10;
    private static final int FRAMING_BYTES = 16;

    private final LongSupplier freeBytes;
    private long allowedBytes;

    DiskWatch(LongSupplier freeBytes) {
        this.freeBytes = freeBytes;
    }

    static DiskWatch of(Path folder) {
        File disk = folder.toFile();
        // Some network and virtual file systems report no sizes at all.
        return new DiskWatch(disk.getTotalSpace() > 0 ? disk::getUsableSpace : () -> Long.MAX_VALUE);
    }

    void claim(int payloadBytes) throws IOException {
        long needed = (long) payloadBytes + FRAMING_BYTES;
        if (needed > allowedBytes) {
            long free = freeBytes.getAsLong();
            if (free - RESERVE_BYTES < needed) {
                throw new IOException("the disk is full (" + free / 1024 + " KB free)");
            }
            allowedBytes = Math.min(free - RESERVE_BYTES, needed + BYTES_BETWEEN_CHECKS);
        }
        allowedBytes -= needed;
    }
}
