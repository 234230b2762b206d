package dev.repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.analysis.cost.ServerCost;
import dev.repscope.event.EventValidator;
import dev.repscope.players.Lineup;
import dev.repscope.players.Scaling;
import dev.repscope.testing.Analyses;
import dev.repscope.testing.Match;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ScaledWorldsTest {
    /** The server trusts what Players gives it, so that must pass the validator that every recorded match has passed. */
    @Property(tries = 200)
    void anyWorldStaysAValidMatchWithTheWantedPlayers(
            @ForAll(supplier = Worlds.class) RandomWorld world, @ForAll @IntRange(min = 1, max = 12) int players) {
        Match match = world.match();
        Lineup lineup = Lineup.of(match);
        Assume.that(lineup.seats() > 0 && lineup.seats() != players);
        Scaling scaling =
                Scaling.to(players, match.session(), lineup, world.seed()).orElseThrow();

        Lineup scaled = Lineup.of(sink -> match.playInto(scaling.into(new EventValidator(sink))));

        assertThat(scaled.seats()).isEqualTo(players);
    }

    @Property(tries = 60)
    void noStepOfAScaledWorldIsCountedBelowZero(
            @ForAll(supplier = Worlds.AnySystem.class) RandomWorld world,
            @ForAll @IntRange(min = 1, max = 12) int players) {
        Match match = world.match();
        Assume.that(Lineup.of(match).seats() > 0);
        Run run = new Run(match.layers(), Window.WHOLE, world.seed(), 1).with("Players=" + players);

        ServerCost cost = Analyses.of(match, run).server();

        assertThat(cost.workByClass().values())
                .allSatisfy(work -> assertThat(cost.steps()).allMatch(step -> work.get(step) >= 0));
    }
}
