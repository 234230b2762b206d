package dev.repscope.scenario;

import static dev.repscope.event.RpcKind.CLIENT;
import static dev.repscope.event.RpcKind.NET_MULTICAST;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.Condition;
import dev.repscope.event.EngineClass;

/** The gameplay framework that every scenario has: the game state and the classes of its players. */
final class Framework {
    static final String CONTROLLER = "BP_PlayerController";
    static final String PLAYER_STATE = "BP_PlayerState";
    static final String CHARACTER = "BP_Character";
    static final String WEAPON = "BP_Weapon";
    private static final String GAME_STATE = "BP_GameState";

    private final Stage stage;
    private final long gameState;

    Framework(Stage stage) {
        this(stage, controller(), playerState(), character());
    }

    /** For a game that has members of its own in these classes. */
    Framework(Stage stage, Blueprint controller, Blueprint playerState, Blueprint character) {
        this.stage = stage;
        controller.declare(stage);
        playerState.declare(stage);
        character.declare(stage);
        new Blueprint(GAME_STATE, EngineClass.GAME_STATE_BASE)
                .property("ReplicatedWorldTimeSecondsDouble", 64)
                .declare(stage);
        gameState = stage.spawn(GAME_STATE, null, ActorFields.NONE);
    }

    static Blueprint controller() {
        return new Blueprint(CONTROLLER, EngineClass.PLAYER_CONTROLLER)
                .unreliable(CLIENT, "ClientMoveResponsePacked", 52);
    }

    static Blueprint playerState() {
        return new Blueprint(PLAYER_STATE, EngineClass.PLAYER_STATE)
                .property("CompressedPing", 8)
                .property("Score", 32);
    }

    static Blueprint character() {
        return new Blueprint(CHARACTER, EngineClass.CHARACTER)
                .moving(130)
                .property("RemoteViewPitch", 8, Condition.SKIP_OWNER)
                .property("Health", 32)
                .reliable(NET_MULTICAST, "MulticastStartRagdoll", 50);
    }

    static Blueprint weapon() {
        return Blueprint.actor(WEAPON)
                .with(ActorField.USE_OWNER_RELEVANCY, true)
                .property("Ammo", 32, Condition.OWNER_ONLY)
                .unreliable(NET_MULTICAST, "MulticastFire", 60);
    }

    void tick() {
        if (stage.every(0.1, 0)) {
            stage.change(gameState, "ReplicatedWorldTimeSecondsDouble");
        }
    }
}
