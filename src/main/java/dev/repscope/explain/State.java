package dev.repscope.explain;

import dev.repscope.traffic.Channel;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Explanations;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import org.jspecify.annotations.Nullable;

/** Where one actor stands on one connection. */
enum State {
    REPLICATING("replicating"),
    /** Not relevant, and still updated until RelevantTimeout runs out (X11). */
    GRACE("in grace"),
    /** Nothing is known to stop it, and it has not been considered since. */
    AWAITING_TURN("awaiting its turn"),
    NOT_RELEVANT("not relevant"),
    NOT_NET_OWNER("not the owner"),
    LEVEL_NOT_LOADED("level not loaded"),
    STARVED("starved"),
    /** The channel itself takes nothing: see the latest decision. */
    BLOCKED("blocked"),
    DORMANT("dormant"),
    INITIALLY_DORMANT("dormant from the map"),
    NOT_REPLICATED("not replicated"),
    TEMPORARY("sent once"),
    TORN_OFF("torn off"),
    DESTROYED("destroyed"),
    NOT_READY("client not ready"),
    DISCONNECTED("disconnected");

    private final String label;

    State(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    /** Whether changes go out as they fall due. */
    boolean isFlowing() {
        return this == REPLICATING || this == GRACE;
    }

    /** Whether the actor or the connection is gone. */
    boolean isOver() {
        return this == DESTROYED || this == DISCONNECTED;
    }

    /** Whether the relevancy rule that decided is the reason for this state. */
    boolean restsOnRelevancy() {
        return isFlowing() || this == NOT_RELEVANT;
    }

    /** The state that holds whatever the latest consideration decided, or null if that decision is what counts. */
    static @Nullable State before(Connection connection, Explanations.Status status, @Nullable Channel channel) {
        if (!connection.isOpen()) {
            return DISCONNECTED;
        }
        return switch (status) {
            case DESTROYED -> DESTROYED;
            case NOT_REPLICATED -> NOT_REPLICATED;
            case INITIALLY_DORMANT -> INITIALLY_DORMANT;
            case ACTIVE, DORMANT_ON_EVERY_CONNECTION -> connection.isReady() ? ofClosed(channel) : NOT_READY;
        };
    }

    /** What a decision leaves behind. {@code relevant} is as of now, which may be some ticks later. */
    State after(Decision decision, Actor actor, Client client, boolean relevant) {
        State irrelevant = relevant ? AWAITING_TURN : NOT_RELEVANT;
        State unloaded = client.hasLevelOf(actor) ? irrelevant : LEVEL_NOT_LOADED;
        return switch (decision) {
            case SENT, NOTHING_TO_SEND -> !client.hasLevelOf(actor) ? LEVEL_NOT_LOADED : relevant ? REPLICATING : GRACE;
            case LEVEL_NOT_LOADED, TIMED_OUT -> unloaded;
            case NOT_RELEVANT, DORMANT -> irrelevant;
            case SILENT -> actor.isTornOff() ? TORN_OFF : irrelevant;
            // Saturation keeps the server from looking, so the channel stays as it was.
            case UNREACHED_AND_IRRELEVANT -> this == NOT_RELEVANT || relevant ? irrelevant : GRACE;
            case NOT_NET_OWNER -> NOT_NET_OWNER;
            case TEMPORARY_ALREADY_SENT -> TEMPORARY;
            case TORN_OFF -> TORN_OFF;
            case DEFERRED -> STARVED;
            case NO_FREE_CHANNEL, CHANNEL_NOT_READY, PAUSED, PAUSED_BY_GAME, TOO_LARGE, OVERFLOWED -> BLOCKED;
        };
    }

    private static @Nullable State ofClosed(@Nullable Channel channel) {
        if (channel == null) {
            return null;
        }
        if (channel.dormancyStage() == Channel.DormancyStage.DORMANT
                || channel.dormancyStage() == Channel.DormancyStage.READY) {
            return DORMANT;
        }
        CloseReason closed = channel.isOpen() ? null : channel.lastClose();
        return closed == CloseReason.TEAR_OFF ? TORN_OFF : closed == CloseReason.TEMPORARY ? TEMPORARY : null;
    }
}
