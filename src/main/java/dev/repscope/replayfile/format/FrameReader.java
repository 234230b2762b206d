package dev.repscope.replayfile.format;

import dev.repscope.event.InputException;
import java.util.function.Consumer;

/** Splits data chunks into frames, and plays a frame only once it is known to be whole. */
final class FrameReader {
    private static final int FLOAT_TRANSFORM_BYTES = 10 * Float.BYTES;
    private static final int DOUBLE_TRANSFORM_BYTES = 10 * Double.BYTES;
    private static final int LONGEST_REPLAY_SECONDS = 24 * 3600;
    private static final int LONGEST_STEP_SECONDS = 3600;
    private static final double CLOCK_SLACK_SECONDS = 1;

    private final ReplayHeader header;
    private final Exports exports;
    private final ReplayListener listener;
    private final ReadTotals totals;
    private final PacketReader packets;
    private double lastSeconds;

    FrameReader(ReplayHeader header, Exports exports, ReplayListener listener, ReadTotals totals) {
        this.header = header;
        this.exports = exports;
        this.listener = listener;
        this.totals = totals;
        this.packets = new PacketReader(header.networkVersion(), exports, listener, totals);
    }

    void readAll(BitReader chunk) {
        int transformBytes = transformBytes(chunk);
        while (!chunk.atEnd()) {
            exports.beginFrame(totals.frames);
            float seconds = readUpToPackets(chunk, exports, transformBytes);
            BitReader framePackets = chunk.fork();
            readPackets(chunk, packet -> {});
            advanceTo(seconds);
            readPackets(framePackets, packets::read);
        }
    }

    /** Nothing records the width of a streamed level's transform, so the unlikely one is tried if the likely one fails. */
    private int transformBytes(BitReader chunk) {
        boolean doubles = header.networkVersion().hasDoubleVectors();
        int likely = doubles ? DOUBLE_TRANSFORM_BYTES : FLOAT_TRANSFORM_BYTES;
        int unlikely = doubles ? FLOAT_TRANSFORM_BYTES : DOUBLE_TRANSFORM_BYTES;
        return header.hasStreamingFixes() || parses(chunk.fork(), likely) || !parses(chunk.fork(), unlikely)
                ? likely
                : unlikely;
    }

    private boolean parses(BitReader chunk, int transformBytes) {
        Exports scratch = new Exports(header.networkVersion());
        try {
            while (!chunk.atEnd()) {
                readUpToPackets(chunk, scratch, transformBytes);
                readPackets(chunk, packet -> {});
            }
            return true;
        } catch (MalformedReplayException e) {
            return false;
        }
    }

    private float readUpToPackets(BitReader in, Exports into, int transformBytes) {
        in.skipBytes(Integer.BYTES); // which of the header's maps
        float seconds = in.readFloat();
        into.readFromFrame(in);
        skipStreamedLevels(in, transformBytes);
        skipExternalData(in);
        if (header.hasGameDataInFrames()) {
            in.skipBytes(in.readLong());
        }
        return seconds;
    }

    private void skipStreamedLevels(BitReader in, int transformBytes) {
        for (int left = in.readPacked(); left > 0; left--) {
            in.readString();
            if (!header.hasStreamingFixes()) {
                in.readString();
                in.skipBytes(transformBytes);
            }
        }
    }

    private void skipExternalData(BitReader in) {
        if (header.hasStreamingFixes()) {
            in.skipBytes(Long.BYTES); // its length
        }
        for (int bits = in.readPacked(); bits != 0; bits = in.readPacked()) {
            in.readNetGuid();
            in.skipBytes((bits + 7L) / Byte.SIZE);
        }
    }

    private void readPackets(BitReader in, Consumer<BitReader> action) {
        while (true) {
            if (header.hasStreamingFixes()) {
                in.readPacked(); // level index
            }
            int length = in.readInt();
            if (length == 0) {
                return;
            }
            action.accept(in.sliceBytes(length));
        }
    }

    private void advanceTo(float seconds) {
        double last = lastSeconds;
        if (Float.isNaN(seconds) || seconds < last - CLOCK_SLACK_SECONDS) {
            throw new MalformedReplayException("the time goes back from " + (float) last + " s to " + seconds + " s");
        }
        if (seconds > last + LONGEST_STEP_SECONDS) {
            throw new MalformedReplayException("the time jumps to " + seconds + " s, past the limit of "
                    + LONGEST_STEP_SECONDS + " s between frames");
        }
        if (seconds > LONGEST_REPLAY_SECONDS) {
            throw new InputException("the replay is past the limit of " + LONGEST_REPLAY_SECONDS / 3600 + " hours");
        }
        totals.frames++;
        lastSeconds = Math.max(last, seconds);
        listener.frame(lastSeconds);
    }
}
