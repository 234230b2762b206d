package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;
import static dev.repscope.replication.Cases.CONTROLLER_A;
import static dev.repscope.replication.Cases.OTHER;
import static dev.repscope.replication.Cases.PAWN;
import static dev.repscope.replication.Cases.world;
import static dev.repscope.replication.Entry.Kind.EVALUATED;
import static dev.repscope.replication.Entry.Kind.PROPERTY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Condition;
import dev.repscope.event.View;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A channel that has long had nothing to send is not compared, and must still send as soon as anything lets it. */
class QuietChannelsTest {
    private static final long GUN = 20;

    @Test
    void aChangeGoesAtOnce() {
        assertThat(sends(carriedGun().at(20).change(GUN, "Skin"))).containsExactly(20L);
    }

    @Test
    void aValueThatWasHeldBackGoesWhenTheOwnersOwnerChanges() {
        assertThat(sends(carriedGun().at(20).set(PAWN, Fields.owner(CONTROLLER_A))))
                .containsExactly(20L);
    }

    @Test
    void aValueThatWasHeldBackGoesWhenThePlayerTakesOverTheController() {
        Match match = carriedGun().at(0).spawn(OTHER, "Controller", 0, 0).set(PAWN, Fields.owner(OTHER));

        assertThat(sends(match.at(20).view(A, new View(0, null, null, null, OTHER))))
                .containsExactly(20L);
    }

    @Test
    void aValueThatSkipsItsOwnerGoesWhenTheOwnerIsDestroyed() {
        Match match = carriedGun().at(0).set(PAWN, Fields.owner(CONTROLLER_A)).change(GUN, "Echo");

        assertThat(sends(match.at(20).destroy(PAWN))).containsExactly(20L);
    }

    @Test
    void aValueThatWasSwitchedOffGoesWhenItIsSwitchedOn() {
        Match match = carriedGun()
                .at(0)
                .event(sink -> sink.condition(GUN, "Skin", null, false))
                .change(GUN, "Skin");

        assertThat(sends(match.at(20).event(sink -> sink.condition(GUN, "Skin", null, true))))
                .containsExactly(20L);
    }

    @Test
    void aBudgetThatRunsOutUnexpectedlyReachesOnlyTheQuietActorsAheadOfTheCutOff() {
        Match match = world().netSpeed(A, 10_000)
                .spawn(1, "Thing", 1000, 0, Fields.priority(1))
                .spawn(2, "Thing", 1000, 0, Fields.priority(2))
                .spawn(3, "Thing", 1000, 0, Fields.priority(3))
                .at(20)
                .resize(2, "Health", 7_000);

        assertThat(Outcome.of(match.until(20)).at(20).actors(EVALUATED)).containsExactlyInAnyOrder(2L, 3L);
    }

    /** A gun with an owner-only value, carried by a pawn that nobody possesses. */
    private static Match carriedGun() {
        return world().declare(Blueprint.actor("Gun")
                        .property("Skin")
                        .property("Ammo", 8, Condition.OWNER_ONLY)
                        .property("Echo", 8, Condition.SKIP_OWNER))
                .spawn(PAWN, "Hero", 500, 0)
                .spawn(GUN, "Gun", 500, 0, Fields.owner(PAWN))
                .change(GUN, "Ammo");
    }

    private static List<Long> sends(Match match) {
        return Outcome.of(match.until(25)).about(GUN).from(10).ticks(PROPERTY);
    }
}
