package dev.repscope.replayfile.format;

import dev.repscope.event.InputException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** The start of the file, before the chunks. Reading it refuses files whose frames cannot be read. */
record Summary(int fileVersion, boolean stillRecording, int sizeBytes) {
    static final int MAGIC = 0x1CA2E27F;
    static final int NEWEST_FILE_VERSION = 7;

    private static final int VALORANT_MAGIC = 0x43F4EFDD;

    static Summary read(byte[] start) {
        requireMagic(start);
        BitReader in = new BitReader(start);
        in.skipBytes(Integer.BYTES);
        int version = in.readInt();
        if (version >= 7) {
            ReplayHeader.skipVersionList(in);
        }
        in.skipBytes(3L * Integer.BYTES); // length, network version, changelist
        in.readString(); // display name
        boolean stillRecording = readBool(in);
        if (version >= 3) {
            in.skipBytes(Long.BYTES); // start time
        }
        boolean compressed = version >= 2 && readBool(in);
        boolean encrypted = version >= 6 && readBool(in);
        if (version >= 6) {
            in.skipBytes(in.readUnsignedInt()); // key
        }
        requirePlain(compressed, encrypted);
        return new Summary(version, stillRecording, start.length - in.bitsLeft() / Byte.SIZE);
    }

    static boolean startsWith(byte[] start, int magic) {
        return start.length >= Integer.BYTES && new BitReader(start, 0, Integer.SIZE).readInt() == magic;
    }

    /** What a data chunk has before its frames: two times and a stored size, and later an unpacked size. */
    int dataPrefixBytes() {
        return fileVersion >= 6 ? 16 : fileVersion >= 4 ? 12 : 0;
    }

    private static boolean readBool(BitReader in) {
        int value = in.readInt();
        if (value != 0 && value != 1) {
            throw new MalformedReplayException("the summary has " + value + " where 0 or 1 belongs");
        }
        return value == 1;
    }

    private static void requireMagic(byte[] start) {
        if (startsWith(start, MAGIC)) {
            return;
        }
        if (start.length == 0) {
            throw new InputException("the file is empty");
        }
        if (startsWith(start, VALORANT_MAGIC)) {
            throw new InputException("this is a Valorant replay, whose contents are scrambled and cannot be read");
        }
        if (new String(start, 0, Math.min(start.length, 64), StandardCharsets.ISO_8859_1).contains("TAGame.Replay")) {
            throw new InputException(
                    "this is a Rocket League replay, which shares only its extension with Unreal's format");
        }
        throw new InputException("this is not an Unreal replay: it starts with "
                + HexFormat.ofDelimiter(" ").withUpperCase().formatHex(start, 0, Math.min(start.length, Integer.BYTES))
                + ", not 7F E2 A2 1C");
    }

    private static void requirePlain(boolean compressed, boolean encrypted) {
        if (compressed || encrypted) {
            String how = !encrypted ? "compressed" : compressed ? "compressed and encrypted" : "encrypted";
            throw new InputException("the replay is " + how + " by a method of the game's own; record with the engine's"
                    + " stock streamer (LocalFileNetworkReplayStreaming), which writes plain files");
        }
    }
}
