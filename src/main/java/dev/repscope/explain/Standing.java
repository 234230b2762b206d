package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.event.Dormancy;
import dev.repscope.traffic.Channel;
import dev.repscope.world.Actor;
import dev.repscope.world.Traits;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Everything about one actor on one connection at the end of one tick. Of an {@link Actor}, here or in its parts, only
 * the identity may be read later.
 *
 * @param sinceSeconds when it entered its state
 * @param relevancy as of this tick, whether or not the server tested it
 * @param latest null if it has not been considered for this connection
 */
record Standing(
        long tick,
        double seconds,
        State state,
        double sinceSeconds,
        ServerSide server,
        RelevancyCheck relevancy,
        @Nullable Consideration latest,
        Holding holding) {

    /**
     * The server's own record of the pair.
     *
     * @param timeoutSeconds when an open channel times out unless a test passes first; NaN with no channel
     */
    record ServerSide(
            Actor actor,
            Traits traits,
            Dormancy dormancy,
            @Nullable Actor owner,
            double nextUpdateSeconds,
            Channel.DormancyStage dormancyStage,
            double timeoutSeconds,
            int queuedMulticasts,
            boolean silentClient,
            boolean overflowed) {}

    Actor actor() {
        return server.actor();
    }

    /** Whether the client lacks something that it could have. */
    boolean isWanting() {
        return !state.isOver() && !holding.isCurrent();
    }

    /** One word for the client's copy. */
    String copy() {
        return state == State.DISCONNECTED
                ? "gone"
                : !holding.hasActor() ? "absent" : holding.isCurrent() ? "current" : "stale";
    }

    /** Whether only the ordinary wait for the next update keeps the copy from being current. */
    boolean isBetweenUpdates() {
        return state.isFlowing()
                && barred() == null
                && seconds - holding.staleSinceSeconds() < ClientCopy.NOTABLE_SECONDS;
    }

    void writeFields(JsonGenerator json) throws IOException {
        Json.number(json, "seconds", seconds);
        json.writeNumberField("tick", tick);
        json.writeStringField("state", Json.id(state));
        json.writeStringField("copy", copy());
        holding.writeFields(json);
        relevancy.write(json);
    }

    /** The first awaited value that a condition holds back. */
    @Nullable
    HeldValue barred() {
        return holding.awaited().stream()
                .filter(value -> holding.hasActor() && !state.isOver() && value.barrier() != null)
                .findFirst()
                .orElse(null);
    }

    /** Why the client has what it has, as a clause. */
    String reason() {
        HeldValue barred = barred();
        if (barred != null) {
            return barred.heldBack();
        }
        if (state.isFlowing() && isWanting()) {
            return "waiting for its next update, " + nextUpdate();
        }
        return describeState(relevancy.distanceCm(), relevancy.distanceCm());
    }

    /** The state's cause as a clause, for a stretch over which the distance ranged as given. */
    String describeState(double nearestCm, double farthestCm) {
        return switch (state) {
            case REPLICATING, NOT_RELEVANT -> relevancy.describe(nearestCm, farthestCm);
            case GRACE -> relevancy.describe(nearestCm, farthestCm) + ", but updated until RelevantTimeout runs out";
            case AWAITING_TURN -> "not yet considered for this client; it is " + nextUpdate();
            case NOT_NET_OWNER ->
                "it has bOnlyRelevantToOwner, which needs a direct owner of this player's, and " + ownerText();
            case LEVEL_NOT_LOADED -> "the client has not loaded its level " + actor().level();
            case STARVED -> "put off by saturation: " + score().rank();
            case BLOCKED -> Objects.requireNonNull(latest).outcome();
            case DORMANT -> "dormant on this connection, so no change is sent without a flush";
            case INITIALLY_DORMANT -> "placed with DORM_Initial and never flushed, so the server does not look at it";
            case NOT_REPLICATED -> "its RemoteRole is None";
            case TEMPORARY -> "a bNetTemporary actor is sent once and never updated";
            case TORN_OFF -> "torn off, so the server sends no more of it";
            case DESTROYED -> "destroyed on the server at " + Words.seconds(sinceSeconds);
            case NOT_READY ->
                server.silentClient()
                        ? "the server has heard nothing from the client for 1.5 s, and skips it"
                        : "the client has no view target yet";
            case DISCONNECTED ->
                (server.overflowed() ? "a reliable buffer overflowed and disconnected the client" : "the client left")
                        + " at " + Words.seconds(sinceSeconds);
        };
    }

    /** For a starved actor, which always has one. */
    Score score() {
        return Objects.requireNonNull(Objects.requireNonNull(latest).score());
    }

    /** Such as "due after 2.03 s at NetUpdateFrequency 1". */
    String nextUpdate() {
        double next = server.nextUpdateSeconds();
        if (next == Double.POSITIVE_INFINITY) {
            return "due only when forced, since NetUpdateFrequency is 0";
        }
        return (next < seconds + Words.ROUNDING_SECONDS ? "due in the next tick" : "due after " + Words.seconds(next))
                + " at NetUpdateFrequency " + Words.number(server.traits().updateFrequencyHz());
    }

    private String ownerText() {
        Actor owner = server.owner();
        return owner == null ? "it has no owner" : "its owner " + owner + " is not the controller, pawn or view target";
    }
}
