package dev.repscope.replayfile.format;

import dev.repscope.event.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An open replay. It can be read any number of times, and holds one chunk in memory at a time. */
public final class ReplayFile {
    private static final int LONGEST_SUMMARY_BYTES = 1 << 18;

    private final FileChannel file;
    private final Summary summary;
    private final ChunkIndex chunks;
    private final ReplayHeader header;
    private final Exports exports;

    /** Reads the summary and the header. The caller closes {@code file}. */
    public ReplayFile(FileChannel file) throws IOException {
        this.file = file;
        try {
            summary = Summary.read(
                    new ChunkIndex.Span(0, (int) Math.min(file.size(), LONGEST_SUMMARY_BYTES), false).read(file));
            chunks = ChunkIndex.scan(file, summary);
            ChunkIndex.Span headerChunk = chunks.header();
            if (headerChunk == null) {
                throw new MalformedReplayException(
                        Objects.requireNonNullElse(chunks.fault(), "it has no header chunk"));
            }
            header = ReplayHeader.read(new BitReader(headerChunk.read(file)));
        } catch (MalformedReplayException e) {
            throw new InputException("the replay is cut or damaged before its first frame: " + e.getMessage(), e);
        }
        exports = new Exports(header.networkVersion());
    }

    public static boolean hasMagic(byte[] firstBytes) {
        return Summary.startsWith(firstBytes, Summary.MAGIC);
    }

    public ReplayHeader header() {
        return header;
    }

    /** The names met so far: after one {@link #read}, all of them. */
    public Exports exports() {
        return exports;
    }

    /** Whether the layout is newer than any that has been checked against files the engine wrote. */
    public boolean isNewerThanVerified() {
        return header.networkVersion().number() > NetworkVersion.NEWEST_VERIFIED
                || summary.fileVersion() > Summary.NEWEST_FILE_VERSION;
    }

    /** Plays every whole frame before the first fault. Checkpoints only restate the world, and are skipped. */
    public ReadTotals read(ReplayListener listener) throws IOException {
        ReadTotals totals = new ReadTotals();
        FrameReader frames = new FrameReader(header, exports, listener, totals);
        totals.fault = readChunks(frames);
        if (totals.frames == 0) {
            throw new InputException(
                    "the replay holds no whole frame" + (totals.fault == null ? "" : ": " + totals.fault));
        }
        return totals;
    }

    private @Nullable String readChunks(FrameReader frames) throws IOException {
        for (ChunkIndex.Span chunk : chunks.data()) {
            BitReader in = new BitReader(chunk.read(file));
            try {
                in.skipBytes(summary.dataPrefixBytes());
                frames.readAll(in);
            } catch (MalformedReplayException e) {
                return chunk.cut()
                        ? chunks.fault()
                        : "the chunk at byte " + chunk.offset() + " is damaged: " + e.getMessage();
            }
        }
        if (chunks.fault() == null && summary.stillRecording()) {
            return "the replay is unfinished: the game is still recording it, or stopped without closing it";
        }
        return chunks.fault();
    }
}
