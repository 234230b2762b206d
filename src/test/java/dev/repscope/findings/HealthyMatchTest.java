package dev.repscope.findings;

import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.OWNER_RELEVANCY;
import static dev.repscope.testing.Fields.attachedTo;
import static dev.repscope.testing.Fields.dormancy;
import static dev.repscope.testing.Fields.owner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Dormancy;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game that does everything by the book, with players who join late, walk apart, stream levels and leave. */
class HealthyMatchTest {
    private static final int PLAYERS = 4;
    private static final int LAST_TICK = 1200;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void hasNoWarning(long seed) {
        Random random = new Random(seed);
        Match match = Match.atRate(30)
                .declare(Blueprint.of("Hero", "Character")
                        .property("ReplicatedMovement", 120)
                        .property("Health")
                        .property("Weapon")
                        .reliableClient("Hurt", 16))
                .declare(Blueprint.actor("Gun")
                        .with(OWNER_RELEVANCY)
                        .property("Ammo")
                        .unreliableMulticast("Fire", 16))
                .declare(Blueprint.actor("Rocket")
                        .property("ReplicatedMovement", 120)
                        .property("Burst", 1))
                .declare(Blueprint.actor("Chest").with(DORMANT).property("Items"))
                .place(1, "Chest", 500, 0, dormancy(Dormancy.INITIAL))
                .spawn(Findings.inLevel(2, "Chest", 900, "Cellar", true));
        for (int player = 1; player <= PLAYERS; player++) {
            play(match, player, random);
        }
        for (int tick = 150; tick < LAST_TICK; tick += 150) {
            match.at(tick).flush(1).change(1, "Items").flush(2).change(2, "Items");
        }

        assertThat(Findings.of(match.until(LAST_TICK))).allMatch(finding -> finding.startsWith("note"));
    }

    private static void play(Match match, int player, Random random) {
        long controller = 10_000L * player;
        long hero = controller + 1;
        long gun = controller + 2;
        int joined = random.nextInt(300);
        int left = LAST_TICK - random.nextInt(100);
        double cmPerTick = random.nextDouble(-25, 25);
        match.at(joined)
                .joinWithPawn(player, controller, hero, "Hero")
                .spawn(gun, "Gun", 0, 0, owner(hero), attachedTo(hero))
                .refer(hero, "Weapon", gun)
                .at(joined + random.nextInt(1, 100))
                .level(player, "Cellar", true);
        for (int tick = joined + 1; tick < left; tick++) {
            double x = cmPerTick * (tick - joined);
            match.at(tick).move(hero, x, 0).camera(player, x, 0);
            if (tick % 15 == 0 && tick < left - 60) {
                long rocket = gun + tick;
                match.change(hero, "Health")
                        .rpc(hero, "Hurt")
                        .change(gun, "Ammo")
                        .rpc(gun, "Fire")
                        .spawn(rocket, "Rocket", x, 0)
                        .at(tick + 10)
                        .move(rocket, x, 300)
                        .change(rocket, "Burst")
                        .tearOff(rocket)
                        .at(tick + 40)
                        .destroy(rocket);
            }
        }
        match.at(left).disconnect(player, "Quit").destroy(gun).destroy(hero).destroy(controller);
    }
}
