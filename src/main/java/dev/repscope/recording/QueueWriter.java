package dev.repscope.recording;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import net.openhft.chronicle.bytes.Bytes;
import net.openhft.chronicle.core.io.BackgroundResourceReleaser;
import net.openhft.chronicle.queue.ChronicleQueue;
import net.openhft.chronicle.queue.ExcerptAppender;

/** Appends numbered, checksummed {@link Document}s to a new Chronicle Queue. */
final class QueueWriter implements AutoCloseable {
    private final ChronicleQueue queue;
    private final ExcerptAppender appender;
    private final ByteBuffer document = ByteBuffer.allocate(Document.MAX_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private final Bytes<byte[]> excerpt;
    private final CRC32C checksum = new CRC32C();
    private final Preallocation preallocation;
    private int number;

    QueueWriter(Path folder) {
        preallocation = new Preallocation(folder.resolve(RecordingFolder.QUEUE));
        queue = ChronicleSetup.builder(folder).build();
        appender = queue.createAppender();
        excerpt = Bytes.wrapForRead(document.array());
        // Callers take turns, but need not stay on one thread.
        appender.singleThreadedCheckDisabled(true);
        excerpt.singleThreadedCheckDisabled(true);
    }

    /** Fails cleanly, with the queue still usable, if the disk cannot take a payload of this size. */
    void reserve(int length) throws IOException {
        // Chronicle makes the file with the first document.
        if (number > 0) {
            preallocation.cover(endOffset(), length);
        }
    }

    /** A payload too large for one document goes as pieces, and only the last is of the given kind. */
    void append(byte kind, byte[] payload, int length) {
        int offset = 0;
        for (; length - offset > Document.MAX_PAYLOAD_BYTES; offset += Document.MAX_PAYLOAD_BYTES) {
            appendOne(Document.PIECE, payload, offset, Document.MAX_PAYLOAD_BYTES);
        }
        appendOne(kind, payload, offset, length - offset);
    }

    /** The document is whole before Chronicle sees it, since Chronicle commits even one that an exception cut off. */
    private void appendOne(byte kind, byte[] payload, int offset, int length) {
        int end = Document.PAYLOAD_OFFSET + length;
        document.putInt(Document.NUMBER_OFFSET, number)
                .put(Document.KIND_OFFSET, kind)
                .put(Document.PAYLOAD_OFFSET, payload, offset, length);
        checksum.reset();
        checksum.update(document.array(), Document.NUMBER_OFFSET, end - Document.NUMBER_OFFSET);
        document.putInt(0, (int) checksum.getValue());
        appender.writeBytes(excerpt.readPositionRemaining(0, end));
        number++;
    }

    /** The offset in the queue file just past the last document. */
    long endOffset() {
        return appender.wire().bytes().writePosition();
    }

    @Override
    public void close() throws IOException {
        queue.close();
        // Windows cannot move or delete a file until it is unmapped, which Chronicle leaves to another thread.
        BackgroundResourceReleaser.releasePendingResources();
        preallocation.close();
    }
}
