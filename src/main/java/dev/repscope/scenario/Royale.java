package dev.repscope.scenario;

import static dev.repscope.event.RpcKind.NET_MULTICAST;
import static dev.repscope.scenario.Geometry.metres;

import dev.repscope.event.ActorField;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EngineClass;
import dev.repscope.event.Vector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;

/** A large open map on which players roam, and are drawn a dozen at a time into fights. Nobody is eliminated. */
final class Royale implements Game {
    static final int PLAYERS = 100;

    private static final int DORMANT_LOOT = 40_000;
    private static final int MOTIONLESS_PROPS = 8_000;
    private static final int ANIMALS = 1_700;
    private static final int VEHICLES = 300;
    private static final double MAP_SIDE_CM = metres(2_500);

    private static final int PLAYERS_FOR_EACH_FIGHT_AT_ONCE = 20;
    private static final int PLAYERS_PER_FIGHT = 12;
    private static final double FIGHT_SECONDS = 90;
    private static final double FIGHT_RADIUS_CM = metres(40);

    /** Far above the ids of the match itself, which scaling must leave as they are. */
    private static final long FIRST_ADDED_ID = 1L << 40;

    private final Stage stage;
    private final Framework framework;
    private final Wanderers animals;
    private final Wanderers vehicles;
    private final Projectiles rockets;
    private final long[] loot = new long[DORMANT_LOOT];
    private final List<Contestant> contestants = new ArrayList<>();

    Royale(Stage stage, int players) {
        this.stage = stage;
        framework = new Framework(stage);
        declareClasses(stage);
        animals = new Wanderers(stage, "BP_Animal", 40, 3);
        vehicles = new Wanderers(stage, "BP_Vehicle", 200, 15);
        rockets = new Projectiles(stage);
        populate();
        for (int i = 1; i <= players; i++) {
            Player player = new Player(stage, "Player" + i, anywhere(), Player.linkWithRtt(20 + stage.below(80)));
            contestants.add(new Contestant(player));
        }
        int fights = Math.max(1, players / PLAYERS_FOR_EACH_FIGHT_AT_ONCE);
        for (int i = 1; i <= fights; i++) {
            startFight(FIGHT_SECONDS * i / fights);
        }
    }

    /** Adds dormant actors on the map and awake ones beside it, drawing on neither the match's dice nor its ids. */
    Royale scaled(int dormantScale, int motionlessScale) {
        SplittableRandom random = new SplittableRandom(0);
        long id = FIRST_ADDED_ID;
        for (int i = DORMANT_LOOT; i < DORMANT_LOOT * dormantScale; i++) {
            stage.place(id++, "BP_Loot", inMap(random));
        }
        Vector nextMapButOne = new Vector(2 * MAP_SIDE_CM, 0, 0);
        for (int i = MOTIONLESS_PROPS; i < MOTIONLESS_PROPS * motionlessScale; i++) {
            stage.place(id++, "BP_Prop", Geometry.plus(inMap(random), nextMapButOne, 1));
        }
        return this;
    }

    @Override
    public void tick() {
        framework.tick();
        animals.tick();
        vehicles.tick();
        rockets.tick();
        contestants.forEach(Contestant::tick);
        if (stage.happens(10)) {
            long opened = loot[stage.below(DORMANT_LOOT)];
            stage.sink().flush(opened);
            stage.change(opened, "Contents");
        }
    }

    private static void declareClasses(Stage stage) {
        Framework.weapon().declare(stage);
        Blueprint.actor("BP_Loot")
                .with(Dormancy.INITIAL)
                .property("Contents", 48)
                .declare(stage);
        Blueprint.actor("BP_Prop")
                .with(ActorField.NET_UPDATE_FREQUENCY, 10)
                .property("Health", 32)
                .declare(stage);
        new Blueprint("BP_Animal", EngineClass.CHARACTER).moving(110).declare(stage);
        new Blueprint("BP_Vehicle", EngineClass.PAWN).moving(160).declare(stage);
        Blueprint.actor("BP_Rocket")
                .moving(120)
                .reliable(NET_MULTICAST, "MulticastExplode", 70)
                .declare(stage);
    }

    private static Vector inMap(SplittableRandom random) {
        return new Vector((random.nextDouble() - 0.5) * MAP_SIDE_CM, (random.nextDouble() - 0.5) * MAP_SIDE_CM, 0);
    }

    private void populate() {
        for (int i = 0; i < DORMANT_LOOT; i++) {
            loot[i] = stage.place("BP_Loot", anywhere());
        }
        for (int i = 0; i < MOTIONLESS_PROPS; i++) {
            stage.place("BP_Prop", anywhere());
        }
        for (int i = 0; i < ANIMALS; i++) {
            animals.add(stage.inSquare(MAP_SIDE_CM - metres(80)));
        }
        for (int i = 0; i < VEHICLES; i++) {
            vehicles.add(stage.inSquare(MAP_SIDE_CM - metres(400)));
        }
    }

    private Vector anywhere() {
        return stage.inSquare(MAP_SIDE_CM);
    }

    /** Calls the nearest players who are free. When this fight ends, another starts. */
    private void startFight(double seconds) {
        Vector site = stage.inSquare(MAP_SIDE_CM * 0.8);
        List<Contestant> called = contestants.stream()
                .filter(contestant -> contestant.rivals.isEmpty())
                .sorted(Comparator.comparingDouble(contestant -> Geometry.distance(contestant.player.position(), site)))
                .limit(PLAYERS_PER_FIGHT)
                .toList();
        called.forEach(contestant -> contestant.join(site, called));
        stage.after(seconds, () -> {
            called.forEach(contestant -> contestant.join(anywhere(), List.of()));
            startFight(FIGHT_SECONDS);
        });
    }

    private final class Contestant {
        private final Player player;
        private final long weapon;
        private List<Contestant> rivals = List.of();
        private Vector site = anywhere();
        private Vector goal = site;

        Contestant(Player player) {
            this.player = player;
            weapon = player.arm();
        }

        void join(Vector place, List<Contestant> fighters) {
            site = place;
            goal = place;
            rivals = fighters;
        }

        void tick() {
            boolean called = !rivals.isEmpty();
            boolean arrived = called && Geometry.distance(player.position(), site) <= FIGHT_RADIUS_CM;
            player.tick();
            player.lookAt(goal);
            if (player.walkTowards(goal, called && !arrived ? 12 : 6)) {
                goal = called ? stage.near(site, FIGHT_RADIUS_CM) : anywhere();
            }
            if (arrived) {
                attack(rivals.get(stage.below(rivals.size())).player);
            }
        }

        private void attack(Player target) {
            if (target == player || Geometry.distance(target.position(), player.position()) > 3 * FIGHT_RADIUS_CM) {
                return;
            }
            stage.change(player.pawn(), "RemoteViewPitch");
            if (stage.happens(4)) {
                stage.call(weapon, "MulticastFire");
                stage.change(weapon, "Ammo");
                if (stage.chance(0.3)) {
                    stage.change(target.pawn(), "Health");
                    stage.change(player.state(), "Score");
                }
            }
            if (stage.happens(0.4)) {
                rockets.launch("BP_Rocket", player.asInstigator(), player.position(), target.position(), 1.5, id -> {
                    stage.call(id, "MulticastExplode");
                    stage.sink().destroy(id);
                });
            }
        }
    }
}
