package dev.repscope.replayfile.format;

import dev.repscope.event.InputException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The header chunk.
 *
 * @param engine such as {@code 4.23.0}; null before stream version 11
 * @param maps the path of each map that was played
 */
public record ReplayHeader(
        int streamVersion,
        NetworkVersion networkVersion,
        @Nullable String engine,
        List<String> maps,
        int flags) {
    private static final int MAGIC = 0x2CF5A13D;
    private static final int OLDEST_STREAM_VERSION = 10;
    private static final int GUID_BYTES = 16;
    private static final int MOST_MAPS = 1_000;

    public boolean recordedOnClient() {
        return (flags & 1) != 0;
    }

    boolean hasStreamingFixes() {
        return (flags & 2) != 0;
    }

    boolean hasGameDataInFrames() {
        return (flags & 8) != 0;
    }

    /** Whether the recorder left out actors that were relevant to no player. */
    public boolean recordedWithRelevancy() {
        return (flags & 64) != 0;
    }

    /** Reads as far as the flags; what follows them has no bearing on the frames. */
    static ReplayHeader read(BitReader in) {
        if (in.readInt() != MAGIC) {
            throw new MalformedReplayException("the header chunk has the wrong magic number");
        }
        int streamVersion = in.readInt();
        if (streamVersion < OLDEST_STREAM_VERSION) {
            throw new InputException("the replay has stream version " + streamVersion
                    + ", and the oldest that can be read is " + OLDEST_STREAM_VERSION);
        }
        if (streamVersion >= 19) {
            skipVersionList(in);
        }
        in.skipBytes(Integer.BYTES); // network checksum
        NetworkVersion networkVersion = new NetworkVersion(in.readInt());
        in.skipBytes(Integer.BYTES); // the game's protocol version
        if (streamVersion >= 12) {
            in.skipBytes(GUID_BYTES);
        }
        String engine = readEngine(in, streamVersion);
        if (streamVersion >= 18) {
            in.skipBytes(3L * Integer.BYTES); // package versions
        }
        return new ReplayHeader(streamVersion, networkVersion, engine, readMaps(in), in.readInt());
    }

    static void skipVersionList(BitReader in) {
        in.skipBytes(in.readUnsignedInt() * (GUID_BYTES + Integer.BYTES));
    }

    private static @Nullable String readEngine(BitReader in, int streamVersion) {
        if (streamVersion < 11) {
            in.skipBytes(Integer.BYTES); // changelist
            return null;
        }
        String engine = in.readBits(Short.SIZE) + "." + in.readBits(Short.SIZE) + "." + in.readBits(Short.SIZE);
        in.skipBytes(Integer.BYTES); // changelist
        in.readString(); // branch
        return engine;
    }

    private static List<String> readMaps(BitReader in) {
        long count = in.readUnsignedInt();
        if (count > MOST_MAPS) {
            throw new MalformedReplayException("the header lists " + count + " maps, past the limit of " + MOST_MAPS);
        }
        List<String> maps = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            maps.add(in.readString());
            in.skipBytes(Integer.BYTES); // when it begins
        }
        return List.copyOf(maps);
    }
}
