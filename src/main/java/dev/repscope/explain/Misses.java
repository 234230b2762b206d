package dev.repscope.explain;

import dev.repscope.settings.Settings;
import dev.repscope.traffic.Miss;

/** Why an RPC was missed, in words. */
final class Misses {
    private Misses() {}

    /** {@code relevancy} is the primary viewer's, at the call. */
    static String cause(Miss miss, RelevancyCheck relevancy, Settings settings) {
        return switch (miss) {
            case ACTOR_DESTROYED -> "it was called on a destroyed actor";
            case NOT_REPLICATED -> "the actor's RemoteRole is None";
            case TORN_OFF -> "the actor was torn off";
            case NO_OWNING_CONNECTION -> "no connection owns the actor; set its owner on the server";
            case NO_VIEW_TARGET -> "the client had no view target: it was joining, travelling or silent";
            case SPLIT_SCREEN_ONLY -> "it was relevant only to a split-screen player, whom multicasts do not test";
            case NOT_RELEVANT -> relevancy.describe();
            case NO_CHANNEL -> relevancy.describe() + "; it is never sent later";
            case SATURATED -> "an unreliable Client RPC is dropped while the connection is over budget";
            case CONNECTION_CLOSED -> "the connection was closed";
            case LEVEL_NOT_LOADED -> "the client had not loaded the actor's level";
            case CHANNEL_LIMIT -> "every channel index was in use";
            case TEMPORARY_ACTOR -> "a bNetTemporary actor's channel closes with its first bunch";
            case RELIABLE_BUFFER_FULL ->
                "the channel had no room among its " + (settings.reliableBuffer() - 1)
                        + " unacknowledged reliable bunches";
            case TOO_LARGE -> "its parameters exceed net.MaxConstructedPartialBunchSizeBytes";
            case OVER_CALL_CAP ->
                "only " + settings.maxRpcPerNetUpdate()
                        + " calls are queued between updates; batch them, or raise net.MaxRPCPerNetUpdate";
            case CHANNEL_CLOSED ->
                "it was still queued for the next update when the channel closed; a reliable one leaves at once";
            case STILL_QUEUED -> "it was still queued for the next update when the recording ended";
        };
    }
}
