package dev.repscope.analysis;

import dev.repscope.traffic.Call;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Client;
import org.jspecify.annotations.Nullable;

/**
 * A miss that a player could notice.
 *
 * @param client null for a Client call that no connection owns
 * @param distanceCm at the call, for a range miss of an actor with a position; otherwise NaN
 * @param receivedAfterSeconds for a range miss, how much later the client received the actor; NaN if it held it already
 */
public record MissedRpc(
        Call call, @Nullable Client client, Miss reason, double distanceCm, double receivedAfterSeconds) {

    public static boolean isRangeMiss(Miss reason) {
        return reason == Miss.NOT_RELEVANT || reason == Miss.NO_CHANNEL;
    }

    static MissedRpc of(Call call, @Nullable Client client, Miss reason) {
        return new MissedRpc(call, client, reason, Double.NaN, Double.NaN);
    }
}
