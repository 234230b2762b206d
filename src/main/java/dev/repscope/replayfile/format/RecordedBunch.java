package dev.repscope.replayfile.format;

import org.jspecify.annotations.Nullable;

/**
 * A bunch, or one part of a partial bunch.
 *
 * @param close null if it leaves the channel open
 * @param channelKind null unless it opens the channel or is reliable
 */
record RecordedBunch(
        int channel,
        boolean open,
        @Nullable ChannelCloseReason close,
        boolean reliable,
        boolean hasExports,
        boolean hasMustBeMapped,
        boolean firstPart,
        boolean lastPart,
        @Nullable String channelKind,
        BitReader payload) {
    private static final int OLD_CHANNEL_LIMIT = 10_240;
    private static final int OLD_KIND_LIMIT = 8;
    private static final int OLD_ACTOR_KIND = 2;
    private static final int LENGTH_BITS = 14;

    /** A bunch that is not partial is its own first and last part. */
    static RecordedBunch read(BitReader in, NetworkVersion version) {
        if (version.hasAckBit() && in.readBit()) {
            throw new MalformedReplayException("an acknowledgement in a recorded packet");
        }
        boolean control = in.readBit();
        boolean open = control && in.readBit();
        ChannelCloseReason close = control && in.readBit() ? ChannelCloseReason.read(in, version) : null;
        in.skip(1); // replication paused
        boolean reliable = in.readBit();
        int channel = version.packsChannelIndex() ? in.readPacked() : in.readRanged(OLD_CHANNEL_LIMIT);
        boolean hasExports = in.readBit();
        boolean hasMustBeMapped = in.readBit();
        boolean partial = in.readBit();
        boolean first = !partial || in.readBit();
        if (partial && version.partialHasCustomExportsBit()) {
            in.skip(1);
        }
        boolean last = !partial || in.readBit();
        String kind = open || reliable ? readKind(in, version) : null;
        BitReader payload = in.slice(in.readBits(LENGTH_BITS));
        return new RecordedBunch(
                channel, open, close, reliable, hasExports, hasMustBeMapped, first, last, kind, payload);
    }

    private static String readKind(BitReader in, NetworkVersion version) {
        if (version.namesChannels()) {
            return EngineNames.read(in, 1, version);
        }
        return in.readRanged(OLD_KIND_LIMIT) == OLD_ACTOR_KIND ? EngineNames.ACTOR : "Other";
    }
}
