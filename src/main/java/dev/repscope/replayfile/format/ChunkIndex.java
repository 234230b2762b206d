package dev.repscope.replayfile.format;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where the header and the frames lie. It is taken once, so that every pass over a growing file reads the same bytes.
 *
 * @param fault why the chunks do not run to the end of the file, or null if they do
 */
record ChunkIndex(
        @Nullable Span header, List<Span> data, @Nullable String fault) {
    private static final int HEADER = 0;
    private static final int DATA = 1;
    private static final int EVENT = 3;
    private static final int DEAD_SPACE = -1;
    private static final int PREFIX_BYTES = 8;

    /** Some bytes of the file; {@code cut} if they were meant to go on past its end. */
    record Span(long offset, int length, boolean cut) {
        byte[] read(FileChannel file) throws IOException {
            ByteBuffer buffer = ByteBuffer.allocate(length);
            while (buffer.hasRemaining()) {
                if (file.read(buffer, offset + buffer.position()) < 0) {
                    throw new IOException("it shrank while it was being read");
                }
            }
            return buffer.array();
        }
    }

    static ChunkIndex scan(FileChannel file, Summary summary) throws IOException {
        long fileSize = file.size();
        Span header = null;
        List<Span> data = new ArrayList<>();
        long offset = summary.sizeBytes();
        for (int count = 1; offset + PREFIX_BYTES <= fileSize; count++) {
            BitReader prefix = new BitReader(new Span(offset, PREFIX_BYTES, false).read(file));
            int type = prefix.readInt();
            int size = prefix.readInt();
            if (type < DEAD_SPACE || type > EVENT || size < 0 || (type == HEADER && size == 0)) {
                return new ChunkIndex(
                        header, data, "the file is damaged at byte " + offset + ", where no chunk starts");
            }
            ReplayLimit.CHUNKS.check(count);
            long body = offset + PREFIX_BYTES;
            Span span = new Span(body, (int) Math.min(size, fileSize - body), size > fileSize - body);
            if (type == HEADER && !span.cut()) {
                ReplayLimit.CHUNK_BYTES.check(span.length());
                header = span;
            } else if (type == DATA) {
                ReplayLimit.CHUNK_BYTES.check(span.length());
                data.add(span);
            }
            offset = body + size;
        }
        return new ChunkIndex(
                header,
                data,
                offset == fileSize ? null : "the file is cut short at byte " + fileSize + ", in the middle of a chunk");
    }
}
