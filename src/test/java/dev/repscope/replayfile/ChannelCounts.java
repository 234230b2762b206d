package dev.repscope.replayfile;

import dev.repscope.replayfile.format.ChannelCloseReason;
import dev.repscope.replayfile.format.ContentBlock;
import dev.repscope.replayfile.format.Exports;
import dev.repscope.replayfile.format.NewActor;
import dev.repscope.replayfile.format.RecordedValue;
import dev.repscope.replayfile.format.ReplayListener;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Counts what the channels of a replay carry, in the way that its published figures were counted. */
final class ChannelCounts implements ReplayListener {
    final Map<ChannelCloseReason, Long> closes = new EnumMap<>(ChannelCloseReason.class);
    final Set<Long> actors = new HashSet<>();
    long blocks;
    long dynamicOpens;
    long staticOpens;
    long dynamicNotices;
    long staticNotices;
    long properties;
    long propertyBits;

    @Override
    public void frame(double seconds) {}

    @Override
    public void open(NewActor actor) {
        actors.add(actor.netGuid());
        if (Exports.isStatic(actor.netGuid())) {
            staticOpens++;
        } else {
            dynamicOpens++;
        }
    }

    @Override
    public void block(long actor, ContentBlock block, boolean reliable) {
        blocks++;
        properties += block.properties().size();
        propertyBits +=
                block.properties().stream().mapToLong(RecordedValue::bits).sum();
    }

    @Override
    public void close(long actor, ChannelCloseReason reason) {
        closes.merge(reason, 1L, Long::sum);
    }

    @Override
    public void destructionNotice(long actor, ChannelCloseReason reason) {
        close(actor, reason);
        if (Exports.isStatic(actor)) {
            staticNotices++;
        } else {
            dynamicNotices++;
        }
    }
}
