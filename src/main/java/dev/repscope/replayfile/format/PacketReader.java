package dev.repscope.replayfile.format;

import dev.repscope.event.InputException;

/** Splits packets into bunches, and hands whole ones to their channels. */
final class PacketReader {
    private static final String IRIS_CHANNEL = "DataStream";

    private final NetworkVersion version;
    private final Exports exports;
    private final ReadTotals totals;
    private final PartialBunches partials;
    private final ActorChannels channels;

    PacketReader(NetworkVersion version, Exports exports, ReplayListener listener, ReadTotals totals) {
        this.version = version;
        this.exports = exports;
        this.totals = totals;
        this.partials = new PartialBunches(totals);
        this.channels = new ActorChannels(version, exports, listener);
    }

    void read(BitReader packet) {
        totals.packets++;
        try {
            BitReader in = packet.withoutEndMarker();
            while (!in.atEnd()) {
                receive(RecordedBunch.read(in, version));
            }
        } catch (MalformedReplayException e) {
            totals.bunches++;
            totals.undecodedBunches++;
        }
    }

    private void receive(RecordedBunch part) {
        totals.bunches++;
        if (IRIS_CHANNEL.equals(part.channelKind())) {
            throw new InputException(
                    "the replay was recorded with the Iris replication system (it has a DataStream channel), whose data cannot be read");
        }
        try {
            if (part.hasExports()) {
                exports.readFromBunch(part.payload());
                if (!part.firstPart() || !part.lastPart()) {
                    part.payload().skip(part.payload().bitsLeft());
                }
            }
            RecordedBunch whole = partials.join(part);
            if (whole != null) {
                channels.receive(whole);
            }
        } catch (MalformedReplayException e) {
            totals.undecodedBunches++;
        }
        ChannelCloseReason close = part.close();
        if (close != null && part.lastPart()) {
            channels.close(part.channel(), close);
        }
    }
}
