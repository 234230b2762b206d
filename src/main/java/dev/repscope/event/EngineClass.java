package dev.repscope.event;

import static dev.repscope.event.ActorField.ALWAYS_RELEVANT;
import static dev.repscope.event.ActorField.COLLISION;
import static dev.repscope.event.ActorField.HIDDEN;
import static dev.repscope.event.ActorField.MIN_NET_UPDATE_FREQUENCY;
import static dev.repscope.event.ActorField.NET_PRIORITY;
import static dev.repscope.event.ActorField.NET_UPDATE_FREQUENCY;
import static dev.repscope.event.ActorField.ONLY_RELEVANT_TO_OWNER;

/** The engine's own base classes and their replication defaults (P7). */
public enum EngineClass implements EngineNamed {
    ACTOR("Actor"),
    PAWN("Pawn"),
    CHARACTER("Character"),
    PLAYER_CONTROLLER("PlayerController"),
    INFO("Info"),
    PLAYER_STATE("PlayerState"),
    GAME_STATE_BASE("GameStateBase");

    private final String engineName;

    EngineClass(String engineName) {
        this.engineName = engineName;
    }

    @Override
    public String engineName() {
        return engineName;
    }

    public boolean isPawn() {
        return this == PAWN || this == CHARACTER;
    }

    /** Whether this class is {@code ancestor} or derives from it. */
    public boolean isA(EngineClass ancestor) {
        return this == ancestor
                || ancestor == ACTOR
                || (ancestor == PAWN && this == CHARACTER)
                || (ancestor == INFO && (this == PLAYER_STATE || this == GAME_STATE_BASE));
    }

    /** Every flag and number, and the dormancy. RemoteRole is left out because it depends on possession (Z12). */
    public ActorFields defaults() {
        return switch (this) {
            case ACTOR -> actorDefaults();
            case PAWN, CHARACTER -> actorDefaults().withNumber(NET_PRIORITY, 3);
            case PLAYER_CONTROLLER ->
                actorDefaults()
                        .withNumber(NET_PRIORITY, 3)
                        .withFlag(HIDDEN, true)
                        .withFlag(ONLY_RELEVANT_TO_OWNER, true);
            case INFO ->
                actorDefaults()
                        .withNumber(NET_UPDATE_FREQUENCY, 10)
                        .withFlag(HIDDEN, true)
                        .withFlag(COLLISION, false);
            case PLAYER_STATE ->
                INFO.defaults().withNumber(NET_UPDATE_FREQUENCY, 1).withFlag(ALWAYS_RELEVANT, true);
            case GAME_STATE_BASE -> INFO.defaults().withNumber(NET_PRIORITY, 10).withFlag(ALWAYS_RELEVANT, true);
        };
    }

    private static ActorFields actorDefaults() {
        ActorFields fields = ActorFields.NONE;
        for (ActorField field : ActorField.values()) {
            if (field.kind() == ActorField.Kind.FLAG) {
                fields = fields.withFlag(field, field == COLLISION);
            }
        }
        return fields.withNumber(NET_PRIORITY, 1)
                .withNumber(NET_UPDATE_FREQUENCY, 100)
                .withNumber(MIN_NET_UPDATE_FREQUENCY, 2)
                .withCullDistance(15_000)
                .withDormancy(Dormancy.AWAKE);
    }
}
