package dev.repscope.scenario;

import static dev.repscope.scenario.Geometry.ground;
import static dev.repscope.scenario.Geometry.metres;

import dev.repscope.event.ActorFields;
import dev.repscope.event.Vector;
import java.util.ArrayList;
import java.util.List;

/** The arena's level and what its furniture does. */
final class ArenaMap {
    static final Vector LAUNCH_PAD = ground(-150, -140);

    private static final List<Vector> BASES = List.of(ground(-150, 0), ground(150, 0));
    private static final double SIDE_CM = metres(440);
    private static final double REACH_CM = metres(4);

    private final Stage stage;
    private final Wanderers drones;
    private final List<Zone> zones = new ArrayList<>();
    private final List<Prop> barrels = new ArrayList<>();
    private final List<Prop> doors = new ArrayList<>();
    private final List<Prop> pickups = new ArrayList<>();

    /** A place to fight over. Its shutter and generator work while it is open. */
    record Zone(String name, Vector centre, long volume, long shutter, long generator) {}

    ArenaMap(Stage stage) {
        this.stage = stage;
        addZone("Foundry", ground(-20, 70));
        addZone("Docks", ground(30, -90));
        addZone("Reactor", ground(10, 100));
        for (int i = 0; i < 900; i++) {
            barrels.add(new Prop(ArenaClasses.BARREL, stage.inSquare(SIDE_CM)));
        }
        for (int i = 0; i < 16; i++) {
            long barricade = stage.spawn(ArenaClasses.BARRICADE, stage.near(LAUNCH_PAD, metres(70)), ActorFields.NONE);
            stage.change(barricade, "Health");
            stage.change(barricade, "TeamId");
        }
        drones = new Wanderers(stage, ArenaClasses.DRONE, 120, 12);
        for (int i = 0; i < 24; i++) {
            drones.add(stage.inSquare(SIDE_CM + metres(260)));
        }
    }

    static Vector base(int team) {
        return BASES.get(team);
    }

    Zone zone(int round) {
        return zones.get(round % zones.size());
    }

    void tick() {
        drones.tick();
        // Pickups spin on the server, where clients could have spun them for nothing.
        pickups.forEach(pickup -> stage.move(pickup.actor, pickup.position));
    }

    /** Uses whatever is within reach. Doors are never flushed, and nobody owns a pickup. */
    void touch(Vector position) {
        for (Prop door : doors) {
            if (door.use(position, 6)) {
                stage.change(door.actor, "bIsOpen");
            }
        }
        for (Prop pickup : pickups) {
            if (pickup.use(position, 10)) {
                stage.call(pickup.actor, "ClientShowPickupToast");
                stage.change(pickup.actor, "bAvailable");
                stage.after(10, () -> stage.change(pickup.actor, "bAvailable"));
            }
        }
    }

    void blast(Vector position) {
        for (Prop barrel : barrels) {
            if (barrel.use(position, 1)) {
                stage.change(barrel.actor, "Health");
            }
        }
    }

    private void addZone(String name, Vector centre) {
        long generator = stage.spawn(ArenaClasses.GENERATOR, name + "_Generator", centre, ActorFields.NONE);
        stage.change(generator, "TeamId");
        long volume = stage.place(ArenaClasses.CAPTURE_ZONE, centre);
        zones.add(new Zone(name, centre, volume, stage.place(ArenaClasses.SHUTTER, centre), generator));
        for (int i = 0; i < 6; i++) {
            doors.add(new Prop(ArenaClasses.DOOR, Geometry.around(centre, metres(22), 60 * i)));
            pickups.add(new Prop(ArenaClasses.PICKUP, stage.near(centre, metres(45))));
        }
    }

    private final class Prop {
        private final long actor;
        private final Vector position;
        private double readyAtSeconds;

        Prop(String className, Vector position) {
            this.actor = stage.place(className, position);
            this.position = position;
        }

        boolean use(Vector from, double cooldownSeconds) {
            if (stage.seconds() < readyAtSeconds || Geometry.distance(from, position) > REACH_CM) {
                return false;
            }
            readyAtSeconds = stage.seconds() + cooldownSeconds;
            return true;
        }
    }
}
