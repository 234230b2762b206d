package dev.repscope.findings;

import static dev.repscope.findings.Findings.match;
import static dev.repscope.findings.Findings.only;
import static dev.repscope.findings.Findings.text;
import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.frequency;
import static dev.repscope.testing.Fields.owner;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.Spawn;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Savings that a game asks for and does not get, and bytes that nobody needs. */
class CostFindingsTest {
    /** Without exports, which a hundred openings in one tick would each carry (K15), nothing saturates. */
    private static Match ore(double secondClientY) {
        Match match = match().with("Model.ExportPaths=false")
                .join(2)
                .camera(2, 0, secondClientY)
                .declare(Blueprint.actor("Ore").with(DORMANT));
        IntStream.range(0, 100).forEach(id -> match.spawn(id, "Ore", 1000, id));
        return match.until(600);
    }

    @Test
    void oneDistantClientKeepsDormantActorsActive() {
        Match match = ore(200_000).at(300).camera(1, -90_000, 0);
        Finding finding = only("partial-dormancy", match);

        assertThat(text(finding))
                .contains(
                        "0 of 100 dormant actors of Ore slept for everyone",
                        "by connection 2",
                        "connection 1 held 100 of them out of range");
        assertThat(Findings.after(finding, match)).isEmpty();
        assertThat(Findings.of(ore(0))).isEmpty();
    }

    @Test
    void thatIsFoundThoughEveryoneHasLeftByTheEnd() {
        assertThat(Findings.of(ore(200_000).at(590).disconnect(2).disconnect(1)))
                .containsExactly("warning partial-dormancy");
    }

    @Test
    void anOwnerOnlyActorNeverSleeps() {
        Match match = match().declare(Blueprint.of("Desk", "PlayerController"))
                .declare(Blueprint.actor("Lamp"))
                .spawn(100, "Desk", 0, 0)
                .spawn(5, "Lamp", 0, 0)
                .join(2, 100)
                .until(90);

        assertThat(Findings.of(match, "Desk:NetDormancy=DORM_DormantAll")).containsExactly("warning inert-setting");
        assertThat(Findings.of(match, "Lamp:NetDormancy=DORM_DormantAll")).isEmpty();
    }

    private static Match sheets(double apartCm) {
        Match match = Match.atRate(30)
                .declare(Blueprint.of("Sheet", "PlayerState")
                        .with(frequency(100))
                        .property("Attrs", 2400));
        for (long player = 1; player <= 4; player++) {
            long id = 100 * player;
            match.at(0)
                    .joinWithPawn(player, id, id + 1, "Character")
                    .move(id + 1, player * apartCm, 0)
                    .camera(player, player * apartCm, 0)
                    .spawn(Spawn.of(id + 2, "Sheet", null, owner(id)))
                    .during(1, 150, tick -> tick.change(id + 2, "Attrs"));
        }
        return match;
    }

    @Test
    void aPlayerStateIsAsFarAsItsOwnersPawn() {
        Finding finding = only("always-relevant-cost", sheets(100_000));

        assertThat(text(finding)).contains("75% of the bytes of Sheet", "1,000 m or more from the owner's pawn");
        assertThat(Findings.after(finding, sheets(100_000))).isEmpty();
        assertThat(Findings.of(sheets(1000))).isEmpty();
    }
}
