package dev.repscope.replayfile.format;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** Joins the parts of partial bunches, channel by channel. */
final class PartialBunches {
    /** What an unfinished bunch costs besides its payload, so that empty ones count towards the limit too. */
    private static final int OVERHEAD_BYTES = 128;

    private record Unfinished(
            boolean open, boolean reliable, @Nullable String channelKind, ByteArrayOutputStream bytes) {}

    private final Int2ObjectMap<Unfinished> byChannel = new Int2ObjectOpenHashMap<>();
    private final ReadTotals totals;
    private long heldBytes;

    PartialBunches(ReadTotals totals) {
        this.totals = totals;
    }

    /** Returns the whole bunch once {@code part} completes it. */
    @Nullable
    RecordedBunch join(RecordedBunch part) {
        if (part.firstPart() && part.lastPart()) {
            return part;
        }
        if (part.firstPart()) {
            begin(part);
        }
        Unfinished unfinished = byChannel.get(part.channel());
        if (unfinished == null) {
            throw new MalformedReplayException("part of a bunch that never began");
        }
        BitReader payload = part.payload();
        if (!part.lastPart() && payload.bitsLeft() % Byte.SIZE != 0) {
            release(part.channel());
            throw new MalformedReplayException("an inner part that is not a whole number of bytes");
        }
        int bits = unfinished.bytes().size() * Byte.SIZE + payload.bitsLeft();
        append(unfinished.bytes(), payload);
        if (!part.lastPart()) {
            return null;
        }
        release(part.channel());
        BitReader whole = new BitReader(unfinished.bytes().toByteArray(), 0, bits);
        return new RecordedBunch(
                part.channel(),
                unfinished.open(),
                part.close(),
                unfinished.reliable(),
                false,
                part.hasMustBeMapped(),
                true,
                true,
                unfinished.channelKind(),
                whole);
    }

    private void begin(RecordedBunch first) {
        if (byChannel.containsKey(first.channel())) {
            release(first.channel());
            totals.undecodedBunches++;
        }
        byChannel.put(
                first.channel(),
                new Unfinished(first.open(), first.reliable(), first.channelKind(), new ByteArrayOutputStream()));
        heldBytes += OVERHEAD_BYTES;
        ReplayLimit.UNFINISHED_BUNCH_BYTES.check(heldBytes);
    }

    private void append(ByteArrayOutputStream bytes, BitReader payload) {
        while (!payload.atEnd()) {
            bytes.write((int) payload.readBits(Math.min(Byte.SIZE, payload.bitsLeft())));
            heldBytes++;
        }
        ReplayLimit.BUNCH_BYTES.check(bytes.size());
        ReplayLimit.UNFINISHED_BUNCH_BYTES.check(heldBytes);
    }

    private void release(int channel) {
        heldBytes -= OVERHEAD_BYTES + byChannel.remove(channel).bytes().size();
    }
}
