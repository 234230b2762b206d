package dev.repscope.scenario;

import dev.repscope.event.EventSource;
import dev.repscope.event.InputException;
import dev.repscope.event.Limits;
import dev.repscope.event.Names;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import dev.repscope.text.Units;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The matches that can be generated. The same length and seed give the same events, on every play and platform. */
public enum Scenario {
    ARENA(120, "a team shooter with the usual replication mistakes"),
    ROYALE(600, "100 players and 50,000 actors on 2.5 by 2.5 km"),
    CROWD(120, "100 players and 2,000 movers, all in range of each other"),
    LAB(90, "the set-up of a published measurement of Unreal 5.8"),
    SYSTEMS(90, "the set-up of a published measurement of the default driver, Replication Graph and Iris");

    public static final long DEFAULT_SEED = 1;

    private final int defaultSeconds;
    private final String description;

    Scenario(int defaultSeconds, String description) {
        this.defaultSeconds = defaultSeconds;
        this.description = description;
    }

    /** The name that {@code generate} takes. */
    public String label() {
        return Names.fold(name());
    }

    public int defaultSeconds() {
        return defaultSeconds;
    }

    public EventSource source(double seconds, long seed) {
        Function<Stage, Game> game = switch (this) {
            case ARENA -> stage -> new Arena(stage, Arena.PLAYERS);
            case ROYALE -> stage -> new Royale(stage, Royale.PLAYERS);
            case CROWD -> stage -> new Crowd(stage, Crowd.PLAYERS);
            case LAB -> Lab::distanceCulled;
            case SYSTEMS -> SystemsLab::new;
        };
        return play(seconds, seed, Stage.TICK_RATE_HZ, game);
    }

    /** The same game on the same map, really played by so many at most. */
    public EventSource source(double seconds, long seed, int players) {
        int fewest = this == ARENA ? Arena.FEWEST_PLAYERS : 1;
        if (players < fewest || players > Limits.MAX_OPEN_CONNECTIONS) {
            throw new InputException(Units.count(players, "player") + " in " + label() + "; expected " + fewest + " to "
                    + Units.count(Limits.MAX_OPEN_CONNECTIONS));
        }
        Function<Stage, Game> game = switch (this) {
            case ARENA -> stage -> new Arena(stage, players);
            case ROYALE -> stage -> new Royale(stage, players);
            case CROWD -> stage -> new Crowd(stage, players);
            case LAB, SYSTEMS ->
                throw new InputException(
                        label()
                                + " has the players of its published measurement; expected arena, royale or crowd with --players");
        };
        return play(seconds, seed, Stage.TICK_RATE_HZ, game, description + "; played by " + Units.count(players));
    }

    /**
     * The same {@code royale}, with more actors that no client ever needs.
     *
     * @param dormantScale multiplies the 40,000 dormant actors
     * @param motionlessScale multiplies the 8,000 awake, motionless ones; those added are out of every player's range
     */
    public static EventSource scaledRoyale(double seconds, long seed, int dormantScale, int motionlessScale) {
        return ROYALE.play(
                seconds,
                seed,
                Stage.TICK_RATE_HZ,
                stage -> new Royale(stage, Royale.PLAYERS).scaled(dormantScale, motionlessScale));
    }

    /** {@code lab} with everything always relevant, at 100,000 bytes a second and 358 frames a minute. */
    public static EventSource overloadedLab(double seconds, long seed) {
        return LAB.play(seconds, seed, Lab.OVERLOADED_FRAME_RATE_HZ, Lab::alwaysRelevant);
    }

    private EventSource play(double seconds, long seed, double frameRateHz, Function<Stage, Game> game) {
        return play(seconds, seed, frameRateHz, game, description);
    }

    private EventSource play(double seconds, long seed, double frameRateHz, Function<Stage, Game> game, String what) {
        if (!(seconds > 0 && seconds <= Limits.MAX_MATCH_SECONDS)) {
            throw new InputException(
                    "a match of " + seconds + " seconds; expected more than 0 and at most " + Limits.MAX_MATCH_SECONDS);
        }
        Source source = new Source(Source.GENERATED, "Simulated with seed " + seed + ": " + what, List.of(), List.of());
        Map<String, String> settings = this == ARENA ? Arena.settings() : Map.of();
        Session session = new Session(label(), Stage.TICK_RATE_HZ, settings, null, source);
        return sink -> {
            sink.session(session);
            new Stage(sink, seed, frameRateHz).run(game, seconds);
            sink.end(true, null);
        };
    }
}
