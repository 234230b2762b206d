package dev.repscope.report.map;

import dev.repscope.traffic.Channel;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import org.jspecify.annotations.Nullable;

/** What an actor is to one connection at the end of a tick. The page's script knows these by their order. */
enum PairState {
    ABSENT,
    DORMANT,
    /** The client keeps its copy but is sent no change: a startup actor past the timeout, one flushed from afar, or one paused. */
    STALE,
    REPLICATING,
    IN_GRACE,
    STARVED;

    @SuppressWarnings("EnumOrdinal") // The script that reads it is written into the same file.
    byte code() {
        return (byte) ordinal();
    }

    static PairState of(Actor actor, @Nullable Channel channel, double nowSeconds, Explanations rules) {
        if (channel == null) {
            return actor.isInitiallyDormant() ? DORMANT : ABSENT;
        }
        if (!Double.isNaN(channel.deferredSinceSeconds()) && Time.reaches(channel.lastDeferredSeconds(), nowSeconds)) {
            return STARVED;
        }
        if (channel.dormancyStage() == Channel.DormancyStage.DORMANT) {
            return DORMANT;
        }
        if (!channel.isOpen()) {
            if (channel.lastClose() == CloseReason.TEMPORARY
                    && !rules.sendsTemporaryActorsOnce()
                    && rules.isRelevant(actor, channel.connection())) {
                return REPLICATING;
            }
            return channel.clientHasCopy() ? STALE : ABSENT;
        }
        if (!channel.isAbsent()) {
            return rules.isPaused(actor, channel.connection()) ? STALE : REPLICATING;
        }
        boolean timedOut = Time.reaches(nowSeconds, rules.timeoutSeconds(channel));
        return timedOut && actor.isPlaced() ? STALE : IN_GRACE;
    }
}
