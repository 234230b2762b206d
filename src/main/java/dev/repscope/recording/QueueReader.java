package dev.repscope.recording;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/**
 * Reads the {@link Document}s of a queue file in order, and says why it stopped.
 *
 * <p>It follows Chronicle's framing with plain reads. A tailer maps the file, which on Windows means writing to it, and
 * it meets damage by blocking, crashing or stopping without a word. In that framing each excerpt starts on a multiple
 * of 4 with a word that holds its length and two flags.
 */
final class QueueReader implements AutoCloseable {
    private static final int UNFINISHED = 1 << 31;
    private static final int CHRONICLES_OWN = 1 << 30;
    private static final int LENGTH_MASK = CHRONICLES_OWN - 1;

    /** Chronicle's own header and first indexes end well before this. */
    private static final int FIRST_DOCUMENT_WITHIN_BYTES = 128 << 10;

    /** Larger reads would push the pipeline's state out of the CPU cache. */
    private static final int READ_BYTES = 64 << 10;

    private final FileChannel file;
    private final long fileBytes;
    private final ByteBuffer window = ByteBuffer.allocate(2 * Document.MAX_BYTES)
            .order(ByteOrder.LITTLE_ENDIAN)
            .limit(0);
    private final CRC32C checksum = new CRC32C();
    private long windowStart;
    private long position;
    private int number;
    private long digest;
    private int documentStart;
    private int documentEnd;
    private String fault = "";

    QueueReader(Path queueFile) throws IOException {
        fileBytes = Files.size(queueFile);
        file = FileChannel.open(queueFile);
    }

    /** Moves to the next document. If there is no intact one, {@link #fault} says why. */
    boolean next() throws IOException {
        if (position == 0 && !findFirst()) {
            return stop("its queue file holds no RepScope header");
        }
        while (load(Integer.BYTES)) {
            int word = window.getInt(offset());
            if (word == 0 || (word & UNFINISHED) != 0) {
                return stop("nothing follows byte " + position + " of its queue file");
            }
            if ((word & CHRONICLES_OWN) == 0) {
                return accept(word);
            }
            skip(word & LENGTH_MASK);
        }
        return stopAtEndOfFile();
    }

    byte kind() {
        return window.get(documentStart + Document.KIND_OFFSET);
    }

    /** Adds the document's payload to what {@code in} holds. */
    void copyPayloadTo(Unpacker in) {
        int start = documentStart + Document.PAYLOAD_OFFSET;
        in.append(window.array(), start, documentEnd - start);
    }

    double fractionRead() {
        return Math.min(1, (double) position / (double) fileBytes);
    }

    /** A hash of the checksums of all the documents read so far. */
    long digest() {
        return digest;
    }

    String fault() {
        return fault;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    /** Looks for the header by its magic, so that damage to Chronicle's own header loses no tick. */
    private boolean findFirst() throws IOException {
        int magicOffset = Integer.BYTES + Document.PAYLOAD_OFFSET;
        for (; position < FIRST_DOCUMENT_WITHIN_BYTES && load(magicOffset + Long.BYTES); position += Integer.BYTES) {
            if (window.getLong(offset() + magicOffset) == Header.MAGIC) {
                return true;
            }
        }
        return false;
    }

    private boolean accept(int length) throws IOException {
        if (length < Document.PAYLOAD_OFFSET || length > Document.MAX_BYTES) {
            return stopAtDamage("claims a length of " + length + " bytes");
        }
        if (!load(Integer.BYTES + length)) {
            return stopAtEndOfFile();
        }
        documentStart = offset() + Integer.BYTES;
        documentEnd = documentStart + length;
        checksum.reset();
        checksum.update(window.array(), documentStart + Document.NUMBER_OFFSET, length - Document.NUMBER_OFFSET);
        if ((int) checksum.getValue() != window.getInt(documentStart)) {
            return stopAtDamage("fails its checksum");
        }
        int found = window.getInt(documentStart + Document.NUMBER_OFFSET);
        if (found != number) {
            return stopAtDamage("is missing, and document " + found + " is in its place");
        }
        digest = 31 * digest + checksum.getValue();
        number++;
        skip(length);
        return true;
    }

    private void skip(int length) {
        position += Integer.BYTES + ((length + 3L) & ~3L);
    }

    /** Whether the file has this many bytes at the position; if so, they are now in the window. */
    private boolean load(int length) throws IOException {
        if (position + length > windowStart + window.limit()) {
            windowStart = position;
            window.clear().limit(Math.max(length, READ_BYTES));
            int read = 0;
            while (read >= 0 && window.position() < length) {
                read = file.read(window, windowStart + window.position());
            }
            window.flip();
        }
        return offset() + length <= window.limit();
    }

    private int offset() {
        return (int) (position - windowStart);
    }

    private boolean stopAtEndOfFile() {
        return stop("its queue file is cut off or damaged at byte " + Math.min(position, fileBytes));
    }

    private boolean stopAtDamage(String symptom) {
        return stop("it is damaged: document " + number + ", at byte " + position + " of its queue file, " + symptom);
    }

    private boolean stop(String why) {
        fault = why;
        return false;
    }
}
