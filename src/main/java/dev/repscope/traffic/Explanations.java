package dev.repscope.traffic;

import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Viewer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A replication system's account of itself, from the very rules that it decides by. */
public interface Explanations {
    /** Whether an actor can be considered at all (C1, C3). */
    enum Status {
        ACTIVE,
        DESTROYED,
        NOT_REPLICATED,
        /** A startup actor in DORM_Initial. */
        INITIALLY_DORMANT,
        DORMANT_ON_EVERY_CONNECTION
    }

    /**
     * The node or filter that a class is taken to have. Routing is game code, which a recording does not show.
     *
     * @param key the class setting that would change it
     * @param remark what the game must do for this to be true, or nothing
     */
    record Route(String key, String value, String remark) {}

    /**
     * What spaces out an actor's updates on one connection.
     *
     * @param nextSeconds when it is next due, or polled; infinite if nothing will bring that about
     * @param periodTicks 0 for a system that schedules by time
     * @param strideTicks it is offered in one of this many: its bucket, its group or its owner's turn (Y13, Y15, Y16)
     * @param slowedToHz the frequency that it was last scheduled at, if adaptive frequency has lowered that; otherwise NaN
     */
    record Pace(double nextSeconds, int periodTicks, int strideTicks, double slowedToHz) {
        public Pace(double nextSeconds, int periodTicks, int strideTicks) {
            this(nextSeconds, periodTicks, strideTicks, Double.NaN);
        }
    }

    Cures cures();

    // Routing and relevancy.

    /** Null for a system that routes nothing. */
    @Nullable
    Route routeOf(ActorType type);

    /** The same for one actor, whose own flags may route it otherwise than its class. */
    @Nullable
    Route routeOf(Actor actor);

    /** Sentences on where the system holds an actor for a connection: its node, cell and bucket, or its filter. */
    List<String> placementOf(Actor actor, Connection connection);

    /** The cull distance that the system holds the actor to, which may be its class's. */
    default double cullDistanceCm(Actor actor) {
        return actor.traits().cullDistanceCm();
    }

    /** Whether it is irrelevant to every player for whom it now stands beyond its cull distance. */
    default boolean isCulledWhereItStands(Actor actor) {
        return !actor.hasTies() && ruleWithoutTie(actor) == null;
    }

    boolean isRelevant(Actor actor, Connection connection);

    /** From the actor itself to the one whose rule decided. */
    List<RelevancyRule.Step> relevancySteps(Actor actor, Viewer viewer);

    /** The rule for a viewer that has no tie to the actor, or null if the distance decides. */
    @Nullable
    RelevancyRule ruleWithoutTie(Actor actor);

    /** Whether an owner-only actor counts as this connection's. */
    boolean isNetOwner(Actor actor, Connection connection);

    // Leaving a client.

    /** How long a client keeps an actor of this class after it was last found relevant. */
    double graceSeconds(ActorType type);

    default double graceSeconds(Actor actor) {
        return graceSeconds(actor.type());
    }

    /** When an open channel times out, unless its actor is found relevant first. */
    double timeoutSeconds(Channel channel);

    /** A return sooner than this is churn, and a later one a player moving on. The default suits a short grace period. */
    default double quickReturnSeconds() {
        return 10;
    }

    /** Whether a client keeps it, out of date, when it goes out of range, as it does one placed or dormant (X9, D11). */
    default boolean isKeptOutOfRange(Actor actor) {
        return actor.isPlaced() || (actor.dormancy().isDormantState() && canSleep(actor));
    }

    // Dormancy, and what else stops updates.

    Status statusOf(Actor actor);

    /** False if the system never looks at the actor's NetDormancy. */
    boolean canSleep(Actor actor);

    /** On how many open connections it is dormant. */
    int dormantConnections(Actor actor);

    /** Whether its schedule or its timeout can leave it on a client for good with no update. */
    boolean mayGoWithoutUpdates(Actor actor);

    /** Whether the one bunch of a bNetTemporary actor is all that a client ever gets (X13, Y22). */
    boolean sendsTemporaryActorsOnce();

    /** Whether the game pauses it for this connection, and the system asks (R6, I12). */
    default boolean isPaused(Actor actor, Connection connection) {
        return actor.answersFor(connection.client()).paused();
    }

    // The schedule and the budget.

    /** The NetUpdateFrequency that the system goes by, which may be its class's. */
    default double updateFrequencyHz(Actor actor) {
        return actor.traits().updateFrequencyHz();
    }

    /** False for a living actor that the system has yet to look at. */
    default boolean hasBeenConsidered(Actor actor) {
        return true;
    }

    /** For a living actor on an open connection. */
    Pace paceOf(Actor actor, Connection connection);

    /** How far apart an actor's updates are on average, when nothing holds them back. */
    double meanPeriodSeconds(Channel channel);

    /** The longest that the schedule alone can keep a change waiting. */
    double longestPeriodSeconds(Channel channel);

    /** Whether its NetPriority has a say in what goes first. */
    boolean usesNetPriority(Actor actor);

    /** The packets that a tick may write, if that limit and not this much credit is what would end it; otherwise 0. */
    default int packetLimit(long creditBits) {
        return 0;
    }
}
