package dev.repscope.replayfile.format;

import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Knows which actor each channel carries, and reads the payload of its bunches. */
final class ActorChannels {
    private static final long NO_ACTOR = Exports.NULL;
    private static final long NOT_AN_ACTOR_CHANNEL = -1;

    private final NetworkVersion version;
    private final Exports exports;
    private final ReplayListener listener;
    private final Long2LongMap actorByChannel = new Long2LongOpenHashMap();

    /** The sizes that a player controller's extra bits can have, this version's first. */
    private final int[] extraBitsToTry;

    ActorChannels(NetworkVersion version, Exports exports, ReplayListener listener) {
        this.version = version;
        this.exports = exports;
        this.listener = listener;
        this.extraBitsToTry = IntStream.of(0, version.playerControllerBits(), 8, 40, 72)
                .distinct()
                .toArray();
    }

    void receive(RecordedBunch bunch) {
        if (bunch.channelKind() != null && !EngineNames.ACTOR.equals(bunch.channelKind())) {
            bind(bunch.channel(), NOT_AN_ACTOR_CHANNEL);
        }
        long actor = actorByChannel.getOrDefault(bunch.channel(), NO_ACTOR);
        if (actor == NOT_AN_ACTOR_CHANNEL) {
            return;
        }
        BitReader in = bunch.payload();
        if (bunch.hasMustBeMapped()) {
            for (long left = in.readBits(Short.SIZE); left > 0; left--) {
                in.readNetGuid();
            }
        }
        if (actor == NO_ACTOR) {
            open(bunch, in);
        } else {
            ContentBlock.readAll(in, version, exports, block -> listener.block(actor, block, bunch.reliable()));
        }
    }

    void close(int channel, ChannelCloseReason reason) {
        long actor = actorByChannel.remove(channel);
        if (actor != NO_ACTOR && actor != NOT_AN_ACTOR_CHANNEL) {
            listener.close(actor, reason);
        }
    }

    private void open(RecordedBunch bunch, BitReader in) {
        long actor = bunch.open() ? exports.readReference(in) : NO_ACTOR;
        if (actor == NO_ACTOR) {
            throw new MalformedReplayException("a bunch on a channel with no actor");
        }
        ChannelCloseReason close = bunch.close();
        if (close != null && in.atEnd() && !(Exports.isStatic(actor) && close == ChannelCloseReason.DORMANCY)) {
            listener.destructionNotice(actor, close);
            return;
        }
        NewActor opened = NewActor.read(actor, in, version, exports);
        bind(bunch.channel(), actor);
        for (int extraBits : extraBitsToTry) {
            List<ContentBlock> blocks = tryBlocks(in.fork(), extraBits);
            if (blocks != null) {
                listener.open(extraBits == 0 ? opened : opened.asPlayerController());
                blocks.forEach(block -> listener.block(actor, block, bunch.reliable()));
                return;
            }
        }
        listener.open(opened);
        throw new MalformedReplayException("new-actor data of the game's own");
    }

    private @Nullable List<ContentBlock> tryBlocks(BitReader in, int extraBits) {
        try {
            in.skip(extraBits);
            List<ContentBlock> blocks = new ArrayList<>();
            ContentBlock.readAll(in, version, exports, blocks::add);
            return blocks;
        } catch (MalformedReplayException e) {
            return null;
        }
    }

    private void bind(int channel, long actor) {
        actorByChannel.put(channel, actor);
        ReplayLimit.OPEN_CHANNELS.check(actorByChannel.size());
    }
}
