package dev.repscope.findings;

import static dev.repscope.testing.Fields.ALWAYS_RELEVANT;
import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.TEMPORARY;
import static dev.repscope.testing.Fields.frequency;
import static dev.repscope.testing.Fields.owner;
import static dev.repscope.testing.Fields.priority;

import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** Small random matches in which something is wrong. Sizes, rates, times and players all come from the seed. */
final class TroubledMatch {
    private static final int SECONDS = 8;

    /** What is wrong, and the problem that should suggest a cure for it. */
    enum Trouble {
        FIGHT(Problem.SATURATION, TroubledMatch::fight),
        FLARE_UP(Problem.SATURATION, TroubledMatch::flareUp),
        SLOW_SERVER(Problem.SLOW_FRAMES, TroubledMatch::slowServer),
        BIG_WORLD(Problem.JOIN_BURST, TroubledMatch::bigWorld),
        STARVED_SCENERY(Problem.STARVATION, TroubledMatch::starvedScenery),
        FAR_DRONES(Problem.ALWAYS_RELEVANT_COST, TroubledMatch::farDrones),
        PELLETS(Problem.RPC_OVER_CAP, TroubledMatch::pellets),
        CLIMBING(Problem.CHANNEL_CHURN, TroubledMatch::climbing),
        IDLE_BARRELS(Problem.DORMANCY_CANDIDATE, TroubledMatch::idleBarrels),
        BUSY_SLEEPER(Problem.DORMANCY_THRASH, TroubledMatch::busySleeper),
        GRENADES(Problem.RPC_LOST_ON_CLOSE, TroubledMatch::grenades),
        SLOW_SCORE(Problem.SLOW_UPDATE, TroubledMatch::slowScore),
        UNFLUSHED_DOORS(Problem.UNFLUSHED_CHANGE, TroubledMatch::unflushedDoors),
        LATE_FLUSHES(Problem.UNFLUSHED_CHANGE, TroubledMatch::lateFlushes),
        HUGE_ARRAY(Problem.TOO_LARGE, TroubledMatch::hugeArray),
        BRIEF_STUNS(Problem.LOST_CHANGE, TroubledMatch::briefStuns),
        RIDERS(Problem.ARRIVAL_ORDER, TroubledMatch::riders),
        FAR_ORE(Problem.PARTIAL_DORMANCY, TroubledMatch::farOre),
        SCATTERED_PLAYERS(Problem.ALWAYS_RELEVANT_COST, TroubledMatch::scatteredPlayers),
        TRACERS(Problem.LOST_CHANGE, TroubledMatch::tracers);

        final Problem problem;

        @SuppressWarnings("ImmutableEnumChecker") // A method reference holds no state.
        private final Consumer<TroubledMatch> writer;

        Trouble(Problem problem, Consumer<TroubledMatch> writer) {
            this.problem = problem;
            this.writer = writer;
        }

        Match match(long seed) {
            TroubledMatch troubled = new TroubledMatch(new Random(seed * 7919 + name().hashCode()));
            writer.accept(troubled);
            return troubled.match;
        }
    }

    private final Random random;
    private final int hertz;
    private final int lastTick;
    private final int players;
    private final Match match;
    private int nextActor;

    private TroubledMatch(Random random) {
        this.random = random;
        this.players = between(1, 3);
        this.hertz = 10 * between(2, 6);
        this.lastTick = SECONDS * hertz;
        this.match = Match.atRate(hertz).until(lastTick).at(0);
        for (int player = 1; player <= players; player++) {
            match.join(player);
        }
    }

    private void fight() {
        limitTo(movers() / (1.3 + 8 * random.nextDouble()));
    }

    private void flareUp() {
        limitTo(movers() * 1.5);
        match.declare(Blueprint.actor("Debris").property("Pose", between(1000, 6000)));
        int from = between(1, 3) * hertz;
        int to = from + between(hertz, 3 * hertz);
        spawn(between(30, 90), "Debris", 1000, id -> match.during(from, to, tick -> tick.change(id, "Pose")));
    }

    private void slowServer() {
        double slowness = 1.5 + 3 * random.nextDouble();
        int from = random.nextBoolean() ? 0 : lastTick / 2;
        match.timed(tick -> (Math.min(tick, from) + slowness * Math.max(0, tick - from)) / hertz);
        limitTo(movers() / (1 + random.nextDouble()));
    }

    private void bigWorld() {
        int walls = between(60, 300);
        int bits = between(500, 8000);
        match.declare(Blueprint.actor("Wall").property("Build", bits));
        spawn(walls, "Wall", 600, id -> match.set(id, DORMANT).change(id, "Build"));
        limitTo(walls * bits / 8.0 / between(2, 10));
        match.at(between(1, 2 * hertz)).join(players + 1);
    }

    /** What waits would cost next to nothing once it had arrived. */
    private void starvedScenery() {
        limitTo(movers() / (1.5 + random.nextDouble()));
        match.at(hertz);
        for (int count = between(100, 300); count > 0; count--) {
            match.spawn(nextActor++, "Mover", -3000, count, priority(0.01));
        }
    }

    private void farDrones() {
        match.declare(Blueprint.actor("Drone").with(ALWAYS_RELEVANT).property("Pose", between(100, 200)));
        spawn(
                between(5, 30),
                "Drone",
                between(16_000, 90_000),
                id -> match.during(0, lastTick, tick -> tick.change(id, "Pose")));
    }

    private void pellets() {
        match.declare(Blueprint.actor("Gun").with(frequency(between(5, 100))).unreliableMulticast("Impact", 40));
        int pellets = between(3, 12);
        spawn(
                between(1, 4),
                "Gun",
                500,
                id -> every(between(2, hertz), tick -> match.times(pellets, call -> call.rpc(id, "Impact"))));
    }

    private void climbing() {
        match.declare(Blueprint.actor("Floor").with(frequency(between(2, 100))));
        spawn(between(1, 5), "Floor", 100, id -> {});
        int tick = hertz;
        for (int climb = between(4, 7); climb > 0; climb--) {
            match.at(tick).camera(1, -between(15_500, 40_000), 0);
            tick += between(13 * hertz / 2, 8 * hertz);
            match.at(tick).camera(1, 0, 0);
            tick += between(2 * hertz, 3 * hertz);
        }
        match.until(tick);
    }

    private void idleBarrels() {
        match.declare(Blueprint.actor("Barrel").property("Health"));
        spawn(
                between(100, 200),
                "Barrel",
                2000,
                id -> match.at(between(0, lastTick)).change(id, "Health"));
    }

    private void busySleeper() {
        match.declare(Blueprint.actor("Generator").with(DORMANT).property("Fuel"));
        spawn(
                between(1, 5),
                "Generator",
                900,
                id -> every(
                        between(hertz / 3, 2 * hertz / 3),
                        tick -> match.flush(id).change(id, "Fuel")));
    }

    private void grenades() {
        match.declare(Blueprint.actor("Grenade").unreliableMulticast("Explode", between(0, 400)));
        spawn(
                between(1, 20),
                "Grenade",
                900,
                id -> match.at(between(hertz, lastTick - 1)).rpc(id, "Explode").destroy(id));
    }

    private void slowScore() {
        match.declare(Blueprint.actor("Board")
                .with(frequency(0.3 + random.nextDouble()))
                .property("Score"));
        spawn(
                between(3, 9),
                "Board",
                900,
                id -> every(between(2 * hertz, 3 * hertz), tick -> match.change(id, "Score")));
    }

    private void unflushedDoors() {
        match.declare(Blueprint.actor("Door").with(DORMANT).property("Open", 1));
        spawn(
                between(1, 9),
                "Door",
                900,
                id -> match.at(between(hertz, 5 * hertz)).change(id, "Open"));
    }

    private void lateFlushes() {
        match.declare(Blueprint.actor("Chest").with(DORMANT).property("Items"));
        spawn(
                between(1, 9),
                "Chest",
                900,
                id -> match.at(between(hertz, 5 * hertz)).change(id, "Items").flush(id));
    }

    private void hugeArray() {
        match.declare(Blueprint.actor("Ledger").property("Rows"));
        limitTo(10_000_000);
        spawn(
                between(1, 3),
                "Ledger",
                900,
                id -> match.at(between(0, 5 * hertz)).resize(id, "Rows", between(530_000, 1_500_000)));
    }

    private void briefStuns() {
        match.declare(Blueprint.actor("Stats")
                .with(frequency(0.5 + random.nextDouble()))
                .property("Stunned"));
        spawn(between(2, 6), "Stats", 900, id -> {
            match.assign(id, "Stunned", 0);
            every(
                    between(hertz, 2 * hertz),
                    tick -> match.assign(id, "Stunned", 1)
                            .at(tick + between(3, hertz / 3))
                            .assign(id, "Stunned", 0));
        });
    }

    private void riders() {
        match.declare(Blueprint.actor("Raft").with(Fields.cullDistance(between(1000, 6000))));
        spawn(
                between(1, 5),
                "Raft",
                between(7000, 14_000),
                id -> match.spawn(1000 + id, "Character", 0, 0, Fields.attachedTo(id)));
    }

    private void farOre() {
        match.declare(Blueprint.actor("Ore").with(DORMANT)).join(players + 1).camera(players + 1, 0, 90_000);
        spawn(between(60, 400), "Ore", 900, id -> {});
    }

    private void scatteredPlayers() {
        match.declare(Blueprint.of("State", "PlayerState")
                .with(frequency(between(10, 30)))
                .property("Stats", between(400, 900)));
        for (int player = 10, last = between(13, 16); player <= last; player++) {
            int state = nextActor + 2;
            match.at(0)
                    .joinWithPawn(player, nextActor, nextActor + 1, "Character")
                    .move(nextActor + 1, player * 100_000, 0)
                    .camera(player, player * 100_000, 0)
                    .spawn(state, "State", 0, 0, owner(nextActor))
                    .during(0, lastTick, tick -> tick.change(state, "Stats"));
            nextActor += 3;
        }
    }

    private void tracers() {
        match.declare(Blueprint.actor("Tracer").with(TEMPORARY).property("Colour"));
        spawn(
                between(1, 9),
                "Tracer",
                900,
                id -> match.at(between(hertz, 5 * hertz)).change(id, "Colour"));
    }

    /** Returns roughly the bytes a second that they need. */
    private double movers() {
        int count = between(20, 60);
        int bits = between(200, 2000);
        int updatesHz = random.nextBoolean() ? 100 : between(4, 20);
        match.declare(Blueprint.actor("Mover").with(frequency(updatesHz)).property("Pose", bits));
        spawn(count, "Mover", 1000, id -> match.during(0, lastTick, tick -> tick.change(id, "Pose")));
        return count * (bits + 60) / 8.0 / (1.0 / updatesHz + 1.0 / hertz);
    }

    private void limitTo(double bytesPerSecond) {
        match.at(0).with("NetSpeed=" + Math.max(4000, Math.round(bytesPerSecond)));
    }

    private void spawn(int count, String type, double x, IntConsumer life) {
        for (int number = 0; number < count; number++) {
            int id = nextActor++;
            match.at(0).spawn(id, type, x, number);
            life.accept(id);
        }
        match.at(0);
    }

    private void every(int ticks, IntConsumer event) {
        for (int tick = ticks; tick < lastTick; tick += ticks) {
            match.at(tick);
            event.accept(tick);
        }
    }

    private int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }
}
