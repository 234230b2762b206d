package dev.repscope.explain.facts;

import static java.util.Objects.requireNonNull;

import dev.repscope.event.Dormancy;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.world.Actor;
import dev.repscope.world.Traits;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One actor on one connection at the end of one tick. Of an {@link Actor} in it, only the identity may be read later.
 *
 * @param sinceSeconds when it entered its state
 * @param relevancy as of this tick, whether or not the server tested it
 * @param latest null if it has not been considered for this connection
 * @param unmapped the waits for other actors that are still going on
 * @param losses what was sent, and the client still lacks through packet loss
 */
public record Snapshot(
        long tick,
        double seconds,
        State state,
        double sinceSeconds,
        long sinceTick,
        ActorSide server,
        LinkSide link,
        RelevancyCheck relevancy,
        @Nullable Consideration latest,
        ClientCopy copy,
        List<PairEvent> unmapped,
        List<PairEvent> losses) {
    /** A shorter wait is the ordinary one for the next update. */
    public static final double NOTABLE_SECONDS = 0.25;

    /** The server's record of the actor. {@code timeoutSeconds} is NaN with no channel. */
    public record ActorSide(
            Actor actor,
            Traits traits,
            Dormancy dormancy,
            boolean canSleep,
            @Nullable Actor owner,
            Explanations.Pace pace,
            Channel.DormancyStage dormancyStage,
            double graceSeconds,
            double timeoutSeconds,
            int queuedMulticasts,
            List<String> placement) {}

    /**
     * The server's record of the connection.
     *
     * @param unloadedSeconds when the client last unloaded the actor's level, or NaN
     * @param levels those that it has loaded
     */
    public record LinkSide(
            int bytesPerSecond,
            boolean silent,
            boolean overflowed,
            boolean timedOut,
            @Nullable String disconnectReason,
            double unloadedSeconds,
            Set<String> levels) {}

    public Actor actor() {
        return server.actor;
    }

    public boolean wasDue() {
        return latest != null && latest.tick() == tick && latest.due();
    }

    /** What was made of it in this very tick, if anything. */
    public @Nullable Decision decision() {
        return latest != null && latest.tick() == tick ? latest.decision() : null;
    }

    /** Whether the client lacks something that it could have had. */
    public boolean isLacking() {
        return !copy.lostWithDestroy().isEmpty() || (!state.isOver() && !copy.isCurrent());
    }

    /** Whether it is the cull distance that keeps the actor away. */
    public boolean isCulled() {
        return state == State.NOT_RELEVANT && relevancy.rule() == RelevancyRule.BEYOND_CULL_DISTANCE;
    }

    /** Whether only the ordinary wait for the next update keeps the copy from being current. */
    public boolean isBetweenUpdates() {
        return state.isUpdating()
                && barred().isEmpty()
                && lossOfState().isEmpty()
                && copy.lostWithDestroy().isEmpty()
                && seconds - copy.staleSinceSeconds() < NOTABLE_SECONDS;
    }

    /** The oldest of the losses that leave the copy wrong, which a call that is held up does not. */
    public Optional<PairEvent> lossOfState() {
        return losses.stream().filter(loss -> !loss.namesCall()).findFirst();
    }

    /** The first awaited value that a condition holds back. */
    public Optional<ClientCopy.Value> barred() {
        return copy.awaited().stream()
                .filter(value -> copy.exists() && !state.isOver() && value.barrier() != null)
                .findFirst();
    }

    /** For a starved or blocked actor, which has always been considered. */
    public Consideration consideration() {
        return requireNonNull(latest);
    }
}
