package dev.repscope.replication;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.EventSource;
import dev.repscope.event.EventValidator;
import dev.repscope.players.Lineup;
import dev.repscope.players.Scaling;
import dev.repscope.testing.Match;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AddLifecycleHook;

@AddLifecycleHook(Worlds.class)
class ScaledWorldsTest {
    @Property(tries = 60)
    void aScaledMatchIsValidAndHasThePlayersWanted(
            @ForAll(supplier = Worlds.AnySystem.class) RandomWorld world,
            @ForAll @IntRange(min = 1, max = 12) int players) {
        Match match = world.match();
        Lineup lineup = Lineup.of(match);
        Assume.that(lineup.seats() > 0 && lineup.seats() != players);
        Scaling scaling =
                Scaling.to(players, match.session(), lineup, world.seed()).orElseThrow();

        EventSource validated = sink -> match.playInto(scaling.into(new EventValidator(sink)));

        assertThat(Lineup.of(validated).seats()).isEqualTo(players);
    }
}
