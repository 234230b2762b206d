package dev.repscope.scenario;

import static dev.repscope.scenario.Geometry.metres;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.Condition;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EngineClass;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Vector;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/**
 * The later set-up of {@link Lab}'s author, measured under the default driver, Replication Graph and Iris: the players
 * stay together, among buildings and more NPCs. Every figure here is one of that measurement's inputs.
 */
final class SystemsLab implements Game {
    private static final int NODES = 5_001;
    private static final int BUILDINGS = 500;
    private static final int SCATTERED_NPCS = 300;
    private static final int NEARBY_NPCS = 50;
    private static final int PLAYERS = 8;
    private static final double MAP_SIDE_CM = metres(1_900);
    private static final double BUILDINGS_RADIUS_CM = metres(80);
    private static final double NEARBY_NPCS_RADIUS_CM = metres(40);
    private static final double WANDER_SIDE_CM = metres(60);
    private static final double NPC_METRES_PER_SECOND = 3;
    private static final double PLAYERS_APART_CM = metres(3);
    private static final double WALK_METRES_PER_SECOND = 5;
    private static final double SQUARE_SIDE_METRES = 70;
    private static final Vector GROUP_CENTRE = Geometry.ground(SQUARE_SIDE_METRES / 2, SQUARE_SIDE_METRES / 2);

    private static final double REBUILD_SECONDS = 1;
    private static final double STATE_CHANGE_SECONDS = 5;
    private static final double INVENTORY_CHANGE_SECONDS = 4;

    /** The measured updates of 69 and 151 bits, less the 27 of their block and handle (W7). */
    private static final int NPC_MOVEMENT_BITS = 42;

    private static final int CHARACTER_MOVEMENT_BITS = 124;

    /** An estimate. */
    private static final int INVENTORY_CHANGE_BITS = 300;

    private static final List<String> STATE_VALUES =
            List.of("Int0", "Int1", "Int2", "Int3", "Float0", "Float1", "Float2", "Float3");

    private final Stage stage;
    private final Framework framework;
    private final Wanderers npcs;
    private final List<Player> players = new ArrayList<>();
    private final List<Long> actorsWithState = new ArrayList<>();
    private final Queue<Long> buildings = new ArrayDeque<>();

    SystemsLab(Stage stage) {
        this.stage = stage;
        framework = new Framework(stage, Framework.controller(), Framework.playerState(), character());
        declareClasses();
        stage.spawn("WorldSettings", null, ActorFields.NONE);
        for (int i = 0; i < NODES; i++) {
            stage.spawn("ResourceNode", stage.inSquare(MAP_SIDE_CM), ActorFields.NONE);
        }
        npcs = new Wanderers(
                stage, "Npc", home -> Geometry.plus(home, stage.inSquare(WANDER_SIDE_CM), 1), NPC_METRES_PER_SECOND);
        for (int i = 0; i < SCATTERED_NPCS; i++) {
            actorsWithState.add(npcs.add(stage.inSquare(MAP_SIDE_CM)));
        }
        for (int i = 0; i < NEARBY_NPCS; i++) {
            actorsWithState.add(npcs.add(stage.near(GROUP_CENTRE, NEARBY_NPCS_RADIUS_CM)));
        }
        for (int i = 0; i < BUILDINGS; i++) {
            build();
        }
        for (int i = 0; i < PLAYERS; i++) {
            join(i);
        }
    }

    @Override
    public void tick() {
        framework.tick();
        npcs.tick();
        players.forEach(Player::tick);
        walk();
        changeComponents();
        if (stage.every(REBUILD_SECONDS, 0)) {
            stage.sink().destroy(buildings.remove());
            build();
        }
    }

    private static Blueprint character() {
        return withState(new Blueprint(Framework.CHARACTER, EngineClass.CHARACTER).moving(CHARACTER_MOVEMENT_BITS))
                .component("Inventory", List.of("Items"), INVENTORY_CHANGE_BITS, Condition.OWNER_ONLY);
    }

    private static Blueprint withState(Blueprint actor) {
        return actor.component("State", STATE_VALUES, 32, Condition.NONE);
    }

    private void declareClasses() {
        Blueprint.actor("ResourceNode")
                .with(Dormancy.DORMANT_ALL)
                .with(ActorField.NET_UPDATE_FREQUENCY, 2)
                .declare(stage);
        Blueprint.actor("Building").with(Dormancy.DORMANT_ALL).declare(stage);
        withState(Blueprint.actor("Npc").moving(NPC_MOVEMENT_BITS))
                .with(ActorField.NET_UPDATE_FREQUENCY, 10)
                .declare(stage);
        new Blueprint("WorldSettings", EngineClass.INFO)
                .with(ActorField.ALWAYS_RELEVANT, true)
                .declare(stage);
        Blueprint.actor("GameplayDebugger")
                .with(ActorField.ONLY_RELEVANT_TO_OWNER, true)
                .declare(stage);
    }

    private void build() {
        buildings.add(stage.spawn("Building", stage.near(GROUP_CENTRE, BUILDINGS_RADIUS_CM), ActorFields.NONE));
    }

    private void join(int number) {
        LinkFields loopback = new LinkFields(350_000, 0.0, null, null, null);
        Player player = new Player(stage, "Player" + number, positionOf(number, 0), loopback);
        stage.spawn("GameplayDebugger", null, Player.ownedBy(player.controller()));
        players.add(player);
        actorsWithState.add(player.pawn());
    }

    /**
     * Each player has its own square, whose first corner is on a diagonal through the origin. Each starts half a side
     * further round than the one before, and the odd ones walk the other way.
     */
    private static Vector positionOf(int player, double seconds) {
        Vector corner = Geometry.around(Geometry.ORIGIN, PLAYERS_APART_CM * (player - (PLAYERS - 1) / 2.0), 45);
        double walkedMetres = (player % 2 == 0 ? 1 : -1) * WALK_METRES_PER_SECOND * seconds;
        return Geometry.plus(
                corner, Geometry.aroundSquare(SQUARE_SIDE_METRES, player * SQUARE_SIDE_METRES / 2 + walkedMetres), 1);
    }

    /** Player 0 stands still. */
    private void walk() {
        for (int i = 1; i < PLAYERS; i++) {
            players.get(i).moveTo(positionOf(i, stage.seconds()));
        }
    }

    private void changeComponents() {
        for (long actor : actorsWithState) {
            if (stage.every(STATE_CHANGE_SECONDS, actor)) {
                stage.change(actor, "State." + STATE_VALUES.get(stage.below(STATE_VALUES.size())));
            }
        }
        for (Player player : players) {
            if (stage.every(INVENTORY_CHANGE_SECONDS, player.pawn())) {
                stage.change(player.pawn(), "Inventory.Items");
            }
        }
    }
}
