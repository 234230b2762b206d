package dev.repscope.explain.trace;

import static java.util.Objects.requireNonNull;

import dev.repscope.explain.facts.State;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import org.jspecify.annotations.Nullable;

/** Works out a pair's {@link State} from the decisions about it, between which the actor and the cameras move on. */
final class StateTracker {
    private State state = State.AWAITING_TURN;
    private double sinceSeconds = Double.NaN;
    private long sinceTick;
    private boolean asleep;

    /** Null once something has overtaken it, such as a flush or an RPC that opened the channel. */
    private @Nullable Decision decision;

    State state() {
        return state;
    }

    double sinceSeconds() {
        return sinceSeconds;
    }

    long sinceTick() {
        return sinceTick;
    }

    /** Whether it was asleep until this call. */
    boolean wake() {
        boolean wasAsleep = asleep;
        asleep = false;
        return wasAsleep;
    }

    void decided(@Nullable Decision made) {
        decision = made;
    }

    void endTick(ServerView server, Connection connection, Actor actor, boolean relevant, double destroyedSeconds) {
        Channel channel = connection.channelOf(actor);
        State next = connection.isOpen()
                ? overruling(server.explanations().statusOf(actor), connection, actor)
                : State.DISCONNECTED;
        if (next == State.TEMPORARY && !server.explanations().sendsTemporaryActorsOnce()) {
            // The graph opens it again at every turn (Y22).
            next = !relevant ? State.NOT_RELEVANT : decision == Decision.DEFERRED ? State.STARVED : State.REPLICATING;
        } else if (next != null) {
            decision = null;
        } else if (channel != null && channel.isOpen()) {
            next = decision != null ? after(decision, actor, relevant) : relevant ? State.REPLICATING : State.GRACE;
        } else {
            boolean unsent = decision == null || decision == Decision.AWAITING_ACK;
            next = after(unsent ? Decision.NOT_RELEVANT : requireNonNull(decision), actor, relevant);
        }
        asleep = next == State.DORMANT || next == State.INITIALLY_DORMANT;
        if (next != state || Double.isNaN(sinceSeconds)) {
            state = next;
            sinceTick = server.clock().tick();
            // A client may join after the actor's end, which is still what the time is of.
            sinceSeconds = next == State.DESTROYED && !Double.isNaN(destroyedSeconds)
                    ? destroyedSeconds
                    : server.clock().seconds();
        }
    }

    /** The state that holds whatever the latest consideration decided, or null if that decision is what counts. */
    private static @Nullable State overruling(Explanations.Status status, Connection connection, Actor actor) {
        return switch (status) {
            case DESTROYED -> State.DESTROYED;
            case NOT_REPLICATED -> State.NOT_REPLICATED;
            case INITIALLY_DORMANT -> State.INITIALLY_DORMANT;
            case ACTIVE, DORMANT_ON_EVERY_CONNECTION -> {
                if (!connection.isReady()) {
                    yield State.NOT_READY;
                }
                yield connection.client().hasLevelOf(actor)
                        ? ofClosed(connection.channelOf(actor))
                        : State.LEVEL_NOT_LOADED;
            }
        };
    }

    private static @Nullable State ofClosed(@Nullable Channel channel) {
        if (channel != null && channel.isAsleep()) {
            return State.DORMANT;
        }
        CloseReason closed = channel == null || channel.isOpen() ? null : channel.lastClose();
        return closed == CloseReason.TEAR_OFF
                ? State.TORN_OFF
                : closed == CloseReason.TEMPORARY ? State.TEMPORARY : null;
    }

    /** {@code relevant} is as of now, which may be some ticks after the decision. */
    private State after(Decision made, Actor actor, boolean relevant) {
        State unsent = relevant ? State.AWAITING_TURN : State.NOT_RELEVANT;
        return switch (made) {
            case SENT, NOTHING_TO_SEND, ACCUMULATING, AWAITING_ACK -> relevant ? State.REPLICATING : State.GRACE;
            case LEVEL_NOT_LOADED, TIMED_OUT, NOT_RELEVANT, DORMANT -> unsent;
            case SILENT -> actor.isTornOff() ? State.TORN_OFF : unsent;
            // Saturation keeps the server from looking, so the channel stays as it was.
            case UNREACHED_AND_IRRELEVANT -> state == State.NOT_RELEVANT || relevant ? unsent : State.GRACE;
            case NOT_NET_OWNER -> State.NOT_NET_OWNER;
            case TEMPORARY_ALREADY_SENT -> State.TEMPORARY;
            case TORN_OFF -> State.TORN_OFF;
            case DEFERRED -> State.STARVED;
            case PAUSED_BY_GAME -> State.PAUSED;
            case NO_FREE_CHANNEL, CHANNEL_CLOSING, CHANNEL_NOT_READY, PAUSED, TOO_LARGE, OVERFLOWED -> State.BLOCKED;
        };
    }
}
