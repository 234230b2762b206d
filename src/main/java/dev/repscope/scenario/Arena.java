package dev.repscope.scenario;

import static dev.repscope.scenario.Geometry.metres;

import dev.repscope.event.ActorFields;
import dev.repscope.event.Vector;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The demo: two teams fight over one zone after another, in a game written with no thought for the network. It only
 * plays. Whatever goes wrong is for the pipeline to find.
 */
final class Arena implements Game {
    /** The most that are connected at once: the first fighters, the scout, and one who joins later. */
    static final int PLAYERS = 10;

    static final int FEWEST_PLAYERS = 4;

    private static final List<String> FIRST_PLAYERS =
            List.of("Falcon", "Badger", "Viper", "Otter", "Raven", "Lynx", "Mantis", "Bison");

    private static final double BREAK_SECONDS = 14;
    private static final double ROUND_SECONDS = 25;
    private static final int KILL_CAM_CHUNKS = 3;
    private static final int DEBRIS_PER_GRENADE = 6;

    private final Stage stage;
    private final Framework framework;
    private final ArenaMap map;
    private final Projectiles projectiles;
    private final Scout scout;
    private final List<Fighter> fighters = new ArrayList<>();
    private int round;
    private boolean zoneOpen;
    private @Nullable Player lastVictim;

    Arena(Stage stage, int players) {
        this.stage = stage;
        framework = ArenaClasses.declare(stage);
        map = new ArenaMap(stage);
        projectiles = new Projectiles(stage);
        for (int i = 0; i < players - 2; i++) {
            addFighter(i < FIRST_PLAYERS.size() ? FIRST_PLAYERS.get(i) : "Player" + (i + 1), 20 + stage.below(40));
        }
        scout = new Scout(stage, join("Kestrel", ArenaMap.LAUNCH_PAD, 30));
        stage.after(BREAK_SECONDS, this::openZone);
        stage.after(46, () -> {
            // This veteran has more items than a channel holds unacknowledged calls, and does not stay.
            stage.sink().mark("Walrus joins");
            stage.after(1, join("Walrus", ArenaMap.base(1), 640)::leave);
        });
        stage.after(64, () -> {
            stage.sink().mark("Heron joins");
            addFighter("Heron", 90);
        });
    }

    /** The team raised the server's cap, and forgot the client's request that an older project left behind. */
    static Map<String, String> settings() {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("ConfiguredInternetSpeed", "45000");
        settings.put("MaxClientRate", "200000");
        return settings;
    }

    @Override
    public void tick() {
        framework.tick();
        map.tick();
        projectiles.tick();
        scout.tick();
        fighters.forEach(fighter -> fighter.tick(fighters));
        ArenaMap.Zone zone = map.zone(round);
        if (zoneOpen && stage.every(0.3, 0)) {
            stage.change(zone.volume(), "Progress");
            stage.sink().flush(zone.generator());
            stage.change(zone.generator(), "Fuel");
        }
    }

    ArenaMap map() {
        return map;
    }

    /** The open zone or, between rounds, the team's own side of the next. */
    Vector rallyPoint(int team) {
        Vector centre = map.zone(round).centre();
        return zoneOpen ? centre : Geometry.towards(centre, ArenaMap.base(team), metres(85));
    }

    void throwGrenade(Player thrower, Vector target) {
        projectiles.launch(ArenaClasses.GRENADE, thrower.asInstigator(), thrower.position(), target, 1.5, grenade -> {
            stage.call(grenade, "MulticastExplode");
            stage.sink().destroy(grenade);
            map.blast(target);
            for (int i = 0; i < DEBRIS_PER_GRENADE; i++) {
                scatterDebris(target);
            }
        });
    }

    void onDeath(Player victim) {
        long dropped = stage.spawn(ArenaClasses.DROPPED_WEAPON, victim.position(), victim.asInstigator());
        stage.change(dropped, "Ammo");
        stage.after(30, () -> stage.sink().destroy(dropped));
        lastVictim = victim;
    }

    /** The round's last victim is shown how it happened, from a replay that is sent in one go. */
    private void sendKillCam() {
        for (int chunk = 0; lastVictim != null && chunk < KILL_CAM_CHUNKS; chunk++) {
            stage.call(lastVictim.controller(), "ClientReceiveKillCamChunk");
        }
    }

    private void scatterDebris(Vector from) {
        Vector to = stage.near(from, metres(20));
        long piece = projectiles.launch(
                ArenaClasses.DEBRIS,
                ActorFields.NONE,
                from,
                to,
                stage.between(2, 4),
                landed -> stage.after(2, () -> stage.sink().destroy(landed)));
        stage.change(piece, "MeshIndex");
    }

    private void openZone() {
        zoneOpen = true;
        stage.sink().mark(map.zone(round).name() + " opens");
        stage.change(map.zone(round).shutter(), "bIsRaised");
        stage.after(ROUND_SECONDS, this::closeZone);
    }

    private void closeZone() {
        zoneOpen = false;
        ArenaMap.Zone zone = map.zone(round++);
        stage.sink().mark(zone.name() + " closes");
        stage.after(BREAK_SECONDS / 2, this::sendKillCam);
        stage.after(BREAK_SECONDS, () -> stage.change(zone.shutter(), "bIsRaised"));
        stage.after(BREAK_SECONDS, this::openZone);
    }

    private void addFighter(String name, int stashItems) {
        int team = fighters.size() % 2;
        Player player = join(name, stage.near(ArenaMap.base(team), metres(10)), stashItems);
        fighters.add(new Fighter(stage, this, player, team, fighters.size() % 3 == 0));
    }

    /** The game sends a player's stash one item at a time, all at once. */
    private Player join(String name, Vector start, int stashItems) {
        Player player = new Player(stage, name, start, Player.linkWithRtt(25 + stage.below(70)));
        for (int item = 0; item < stashItems; item++) {
            stage.call(player.controller(), "ClientAddStashItem");
            stage.call(player.state(), "ClientItemUnlocked");
        }
        return player;
    }
}
