package dev.repscope.scenario;

import static dev.repscope.scenario.Geometry.metres;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Vector;
import java.util.ArrayList;
import java.util.List;

/**
 * The set-up measured in github.com/hon454/ue-dedicated-server-optimization-lab. Every figure here is one of that
 * measurement's inputs. So is the players' own traffic, about 300 bytes a second, which {@link Framework} adds up to.
 */
final class Lab implements Game {
    static final double OVERLOADED_FRAME_RATE_HZ = 358 / 60.0;

    private static final int NODES = 5_001;
    private static final int NPCS = 300;
    private static final int PLAYERS = 8;
    private static final double MAP_SIDE_CM = metres(1_900);
    private static final double RING_RADIUS_CM = metres(500);
    private static final double DEGREES_APART = 22.5;
    private static final double WALK_METRES_PER_SECOND = 5;
    private static final double SQUARE_SIDE_METRES = 100;

    /** The measured update of 111 bits, less the 27 of its block and handle (W7). */
    private static final int NPC_MOVEMENT_BITS = 84;

    /** The published set-up says "a few". Meanwhile the nodes there take the low channel indices (W6). */
    private static final double SECONDS_AT_CENTRE = 5;

    /** A character spawns a little above the floor, and drops onto it. */
    private static final Vector PLAYER_START = new Vector(0, 0, 10);

    private final Stage stage;
    private final Framework framework;
    private final Wanderers npcs;
    private final List<Player> players = new ArrayList<>();
    private boolean landed;
    private boolean onTheRing;

    private Lab(Stage stage, boolean alwaysRelevant, int netSpeed) {
        this.stage = stage;
        framework = new Framework(stage);
        Blueprint.actor("ResourceNode")
                .with(ActorField.ALWAYS_RELEVANT, alwaysRelevant)
                .property("Amount", 32)
                .declare(stage);
        Blueprint.actor("Npc")
                .with(ActorField.ALWAYS_RELEVANT, alwaysRelevant)
                .moving(NPC_MOVEMENT_BITS)
                .declare(stage);
        for (int i = 0; i < NODES; i++) {
            stage.spawn("ResourceNode", stage.inSquare(MAP_SIDE_CM), ActorFields.NONE);
        }
        npcs = new Wanderers(stage, "Npc", 30, 3);
        for (int i = 0; i < NPCS; i++) {
            npcs.add(stage.inSquare(MAP_SIDE_CM));
        }
        LinkFields loopback = new LinkFields(netSpeed, 0.0, null, null, null);
        for (int i = 0; i < PLAYERS; i++) {
            players.add(new Player(stage, "Player" + i, PLAYER_START, loopback));
        }
    }

    static Lab distanceCulled(Stage stage) {
        return new Lab(stage, false, 350_000);
    }

    static Lab alwaysRelevant(Stage stage) {
        return new Lab(stage, true, 100_000);
    }

    @Override
    public void tick() {
        framework.tick();
        npcs.tick();
        players.forEach(Player::tick);
        if (stage.seconds() < SECONDS_AT_CENTRE) {
            if (!landed && stage.seconds() > 0) {
                landed = true;
                players.forEach(player -> player.moveTo(Geometry.ORIGIN));
            }
            return;
        }
        if (!onTheRing) {
            onTheRing = true;
            players.get(0).moveTo(start(0));
        }
        Vector offset = Geometry.aroundSquare(
                SQUARE_SIDE_METRES, WALK_METRES_PER_SECOND * (stage.seconds() - SECONDS_AT_CENTRE));
        for (int i = 1; i < PLAYERS; i++) {
            players.get(i).moveTo(Geometry.plus(start(i), offset, 1));
        }
    }

    private static Vector start(int player) {
        return Geometry.around(Geometry.ORIGIN, RING_RADIUS_CM, DEGREES_APART * player);
    }
}
