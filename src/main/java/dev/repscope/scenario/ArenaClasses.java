package dev.repscope.scenario;

import static dev.repscope.event.ActorField.ALWAYS_RELEVANT;
import static dev.repscope.event.ActorField.COLLISION;
import static dev.repscope.event.ActorField.HIDDEN;
import static dev.repscope.event.ActorField.NET_PRIORITY;
import static dev.repscope.event.ActorField.REP_PHYSICS;
import static dev.repscope.event.RpcKind.CLIENT;
import static dev.repscope.event.RpcKind.NET_MULTICAST;

import dev.repscope.event.Condition;
import dev.repscope.event.Dormancy;
import java.util.List;

/** The arena's classes, as a team in a hurry would leave them: nearly all at the default 100 Hz and 150 m. */
final class ArenaClasses {
    static final String BARREL = "BP_Barrel";
    static final String BARRICADE = "BP_Barricade";
    static final String CAPTURE_ZONE = "BP_CaptureZone";
    static final String DEBRIS = "BP_Debris";
    static final String DOOR = "BP_Door";
    static final String DRONE = "BP_PatrolDrone";
    static final String DROPPED_WEAPON = "BP_DroppedWeapon";
    static final String GENERATOR = "BP_Generator";
    static final String GRENADE = "BP_Grenade";
    static final String PICKUP = "BP_HealthPickup";
    static final String SHUTTER = "BP_Shutter";

    private static final int KILL_CAM_CHUNK_BITS = 8 * 30_000;

    private ArenaClasses() {}

    static Framework declare(Stage stage) {
        Framework framework = new Framework(
                stage,
                Framework.controller()
                        .reliable(CLIENT, "ClientAddStashItem", 66)
                        .reliable(CLIENT, "ClientReceiveKillCamChunk", KILL_CAM_CHUNK_BITS),
                Framework.playerState().property("Shield", 32).reliable(CLIENT, "ClientItemUnlocked", 17),
                Framework.character());
        combat().forEach(blueprint -> blueprint.declare(stage));
        scenery().forEach(blueprint -> blueprint.declare(stage));
        return framework;
    }

    private static List<Blueprint> combat() {
        return List.of(
                Framework.weapon().unreliable(NET_MULTICAST, "MulticastPelletImpact", 62),
                Blueprint.actor(GRENADE).moving(120).unreliable(NET_MULTICAST, "MulticastExplode", 70),
                Blueprint.actor(DEBRIS)
                        .with(REP_PHYSICS, true)
                        .moving(190)
                        .property("MeshIndex", 8, Condition.INITIAL_ONLY),
                Blueprint.actor(DROPPED_WEAPON)
                        .with(NET_PRIORITY, 0.02)
                        .culledAt(Geometry.metres(60))
                        .property("Ammo", 32));
    }

    private static List<Blueprint> scenery() {
        return List.of(
                Blueprint.actor(BARREL).property("Health", 32),
                Blueprint.actor(BARRICADE).property("Health", 32).property("TeamId", 8),
                Blueprint.actor(CAPTURE_ZONE)
                        .with(HIDDEN, true)
                        .with(COLLISION, false)
                        .property("Progress", 32),
                Blueprint.actor(DOOR).with(Dormancy.INITIAL).property("bIsOpen", 1),
                Blueprint.actor(DRONE).with(ALWAYS_RELEVANT, true).moving(130),
                Blueprint.actor(GENERATOR)
                        .with(Dormancy.DORMANT_ALL)
                        .property("Fuel", 32)
                        .property("TeamId", 8),
                Blueprint.actor(PICKUP)
                        .moving(90)
                        .property("bAvailable", 1)
                        .reliable(CLIENT, "ClientShowPickupToast", 17),
                Blueprint.actor(SHUTTER).property("bIsRaised", 1));
    }
}
