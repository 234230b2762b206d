package dev.repscope.scenario;

/** A player who ignores the objective and rides the launch pad, higher than the ground's cull distance. */
final class Scout {
    private static final double REST_SECONDS = 1.5;

    private final Stage stage;
    private final Player player;
    private double launchSeconds;
    private double flightSeconds;

    Scout(Stage stage, Player player) {
        this.stage = stage;
        this.player = player;
    }

    void tick() {
        player.tick();
        if (stage.seconds() >= launchSeconds + flightSeconds + REST_SECONDS) {
            launchSeconds = stage.seconds();
            flightSeconds = stage.between(11.4, 12.8); // The top of the flight is 160 to 200 m up.
        }
        double heightCm = Projectiles.heightCm(stage.seconds() - launchSeconds, flightSeconds);
        player.moveTo(Geometry.atHeight(ArenaMap.LAUNCH_PAD, heightCm));
    }
}
