package dev.repscope.scenario;

import static dev.repscope.scenario.Geometry.metres;

import dev.repscope.event.Vector;
import java.util.List;

/** A player of the arena who makes for the open zone, shoots, dies and comes back. */
final class Fighter {
    private static final double WEAPON_RANGE_CM = metres(70);
    private static final double ZONE_RADIUS_CM = metres(30);
    private static final double GRENADE_COOLDOWN_SECONDS = 3.5;
    private static final int FULL_HEALTH = 100;
    private static final int PELLETS = 8;

    private final Stage stage;
    private final Arena arena;
    private final Player player;
    private final int team;
    private final boolean hasShotgun;
    private long weapon;
    private int health = FULL_HEALTH;
    private Vector goal;
    private double nextGrenadeSeconds;

    Fighter(Stage stage, Arena arena, Player player, int team, boolean hasShotgun) {
        this.stage = stage;
        this.arena = arena;
        this.player = player;
        this.team = team;
        this.hasShotgun = hasShotgun;
        weapon = player.arm();
        goal = nextGoal();
    }

    void tick(List<Fighter> everyone) {
        player.tick();
        if (health <= 0) {
            return;
        }
        boolean far = Geometry.distance(player.position(), goal) > 2 * ZONE_RADIUS_CM;
        if (player.walkTowards(goal, far ? 10 : 6) || stage.every(2, player.controller())) {
            goal = nextGoal();
        }
        arena.map().touch(player.position());
        List<Fighter> enemies = everyone.stream().filter(this::canShoot).toList();
        if (enemies.isEmpty()) {
            player.lookAt(goal);
        } else {
            player.lookAt(enemies.get(0).player.position());
            attack(enemies.get(stage.below(enemies.size())));
        }
    }

    private Vector nextGoal() {
        return stage.near(arena.rallyPoint(team), ZONE_RADIUS_CM);
    }

    private boolean canShoot(Fighter other) {
        return other.team != team
                && other.health > 0
                && Geometry.distance(other.player.position(), player.position()) < WEAPON_RANGE_CM;
    }

    private void attack(Fighter enemy) {
        stage.change(player.pawn(), "RemoteViewPitch");
        if (stage.seconds() >= nextGrenadeSeconds && stage.happens(1)) {
            nextGrenadeSeconds = stage.seconds() + GRENADE_COOLDOWN_SECONDS;
            arena.throwGrenade(player, stage.near(enemy.player.position(), metres(6)));
        }
        if (!stage.every(hasShotgun ? 1 : 0.2, player.controller())) {
            return;
        }
        stage.call(weapon, "MulticastFire");
        stage.change(weapon, "Ammo");
        for (int pellet = 0; hasShotgun && pellet < PELLETS; pellet++) {
            stage.call(weapon, "MulticastPelletImpact");
        }
        if (stage.chance(0.15)) {
            stage.change(player.state(), "Score");
            enemy.takeDamage(hasShotgun ? 30 : 6);
        }
    }

    private void takeDamage(int damage) {
        health -= damage;
        stage.change(player.pawn(), "Health");
        stage.change(player.state(), "Shield");
        if (health <= 0) {
            die();
        }
    }

    /** The corpse lingers, and only a multicast says that it is one. */
    private void die() {
        long corpse = player.pawn();
        stage.call(corpse, "MulticastStartRagdoll");
        stage.sink().destroy(weapon);
        player.unpossess();
        arena.onDeath(player);
        stage.after(20, () -> stage.sink().destroy(corpse));
        stage.after(3, () -> {
            player.possessNewPawn(stage.near(ArenaMap.base(team), metres(10)));
            weapon = player.arm();
            health = FULL_HEALTH;
        });
    }
}
