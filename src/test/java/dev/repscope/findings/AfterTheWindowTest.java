package dev.repscope.findings;

import static dev.repscope.findings.Findings.match;
import static dev.repscope.testing.Fields.DORMANT;
import static dev.repscope.testing.Fields.OWNER_ONLY;
import static dev.repscope.testing.Fields.attachedTo;
import static dev.repscope.testing.Fields.cullDistance;
import static dev.repscope.testing.Fields.owner;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import org.junit.jupiter.api.Test;

/** Each match is judged up to 6 s, which is tick 180, and goes on long after replication has stopped. */
class AfterTheWindowTest {
    private static String said(String id, Match match) {
        Run run = new Run(match.layers(), new Window(0, 6), Run.DEFAULT_SEED, 1);
        return Findings.diagnose(match.until(900), match.session(), run).findings().stream()
                .filter(finding -> finding.id().equals(id))
                .map(Findings::text)
                .collect(joining("\n"));
    }

    @Test
    void dormancyThatIsFirstAskedForLaterIsNotJudged() {
        assertThat(said("inert-setting", match().at(170).spawn(5, "Actor", 0, 0, OWNER_ONLY, DORMANT)))
                .contains("1 actor of this class");
        assertThat(said("inert-setting", match().at(190).spawn(5, "Actor", 0, 0, OWNER_ONLY, DORMANT)))
                .isEmpty();
    }

    @Test
    void aWaitIsExplainedByTheCullDistanceOfItsTime() {
        Match match = match().spawn(5, "Actor", 10_000, 0, cullDistance(5000))
                .spawn(6, "Character", 10_000, 0, attachedTo(5))
                .at(120)
                .set(5, cullDistance(30_000));

        assertThat(said("arrival-order", match)).contains("at 100 m, against a cull distance of 50 m");
    }

    @Test
    void aLaterDisconnectDoesNotPickTheExampleAmongEqualHoldups() {
        assertThat(said("too-large", frozenForTwo().at(200).disconnect(2)))
                .contains("the longest of 2")
                .isEqualTo(said("too-large", frozenForTwo()));
    }

    private static Match frozenForTwo() {
        return Match.exact(30)
                .join(1)
                .join(2)
                .declare(Blueprint.actor("Ledger").property("Rows"))
                .spawn(5, "Ledger", 0, 0)
                .at(30)
                .resize(5, "Rows", 640_000);
    }

    @Test
    void norAmongEquallyChurnedPairs() {
        assertThat(said("channel-churn", churningForTwo().at(200).disconnect(2)))
                .contains("on connection 1")
                .isEqualTo(said("channel-churn", churningForTwo()));
    }

    private static Match churningForTwo() {
        Match match =
                Match.exact(30).with("RelevantTimeout=0.3").join(1).join(2).spawn(5, "Character", 0, 0);
        for (int tick = 10; tick < 160; tick += 15) {
            match.at(tick).move(5, 100_000, 0).at(tick + 11).move(5, 0, 0);
        }
        return match;
    }

    @Test
    void aLevelCountsAsLoadedThoughTheModelHadKickedItsClient() {
        Match match = match().declare(Blueprint.actor("Lever").reliableClient("Notify", 5000))
                .spawn(2, "PlayerController", 0, 0)
                .join(2, 2)
                .spawn(Findings.inLevel(5, "Lever", 500, "Cave", true))
                .spawn(6, "Lever", 0, 0, owner(2))
                .at(200)
                .times(600, call -> call.rpc(6, "Notify"))
                .at(300)
                .level(2, "Cave", true);

        assertThat(said("level-not-loaded", match)).contains("did not reach a client that lacked Cave");
    }
}
