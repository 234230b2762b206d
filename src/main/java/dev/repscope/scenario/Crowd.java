package dev.repscope.scenario;

import dev.repscope.event.Vector;
import java.util.ArrayList;
import java.util.List;

/** The worst case for sorting: everyone is relevant to everyone, and far more changes than the budget can carry. */
final class Crowd implements Game {
    static final int PLAYERS = 100;

    private static final int MOVERS = 2_000;

    /** The plaza is narrower than the default cull distance of 150 m. */
    private static final double PLAZA_RADIUS_METRES = 70;

    private static final double WANDER_METRES = 10;

    private final Stage stage;
    private final Framework framework;
    private final Wanderers movers;
    private final List<Player> players = new ArrayList<>();
    private final Vector[] goals;

    Crowd(Stage stage, int playerCount) {
        goals = new Vector[playerCount];
        this.stage = stage;
        framework = new Framework(stage);
        Blueprint.actor("BP_Mover").moving(100).declare(stage);
        movers = new Wanderers(stage, "BP_Mover", WANDER_METRES, 3);
        for (int i = 0; i < MOVERS; i++) {
            movers.add(stage.near(Geometry.ORIGIN, Geometry.metres(PLAZA_RADIUS_METRES - WANDER_METRES)));
        }
        for (int i = 0; i < playerCount; i++) {
            players.add(new Player(stage, "Player" + (i + 1), inPlaza(), Player.linkWithRtt(20 + stage.below(80))));
            goals[i] = inPlaza();
        }
    }

    @Override
    public void tick() {
        framework.tick();
        movers.tick();
        for (int i = 0; i < goals.length; i++) {
            Player player = players.get(i);
            player.tick();
            player.lookAt(goals[i]);
            if (player.walkTowards(goals[i], 5)) {
                goals[i] = inPlaza();
            }
        }
    }

    private Vector inPlaza() {
        return stage.near(Geometry.ORIGIN, Geometry.metres(PLAZA_RADIUS_METRES));
    }
}
