package dev.repscope.findings;

import static dev.repscope.findings.Findings.match;
import static dev.repscope.findings.Findings.only;
import static dev.repscope.findings.Findings.text;
import static dev.repscope.testing.Fields.ALWAYS_RELEVANT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.event.ActorFields;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import dev.repscope.settings.SettingLayers;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BudgetFindingsTest {
    private static Match movers(int count, int bits, int rate, double x, ActorFields... fields) {
        Match match = match().with("NetSpeed=" + rate)
                .declare(Blueprint.actor("Mover").property("Pose", bits));
        for (int id = 0; id < count; id++) {
            int mover = id;
            match.at(0)
                    .spawn(mover, "Mover", id % 2 == 0 ? x : -x, id, fields)
                    .during(0, 300, tick -> tick.change(mover, "Pose"));
        }
        return match;
    }

    @Test
    void saturationNamesTheSpenderAndARateThatIsEnough() {
        // Each opening of the first tick would carry its class's path (K15), and saturate that tick harmlessly.
        Match fight = movers(25, 480, 10_000, 1000).with("Model.ExportPaths=false");
        Finding finding = only("saturation", fight);

        assertThat(finding.severity()).isEqualTo(Severity.ERROR);
        assertThat(finding.className()).isEqualTo("Mover");
        // Unhindered, 25 actors send a 533-bit bunch 23.1 times a second: 38,500 B/s before packet headers.
        assertThat(Integer.parseInt(finding.suggestions().get(0).replace("NetSpeed=", "")))
                .isBetween(40_000, 60_000);
        assertThat(Findings.after(finding, 0, fight)).isEmpty();
    }

    @Test
    void theSameFightFitsTheDefaultRate() {
        assertThat(Findings.of(movers(25, 480, 100_000, 1000))).isEmpty();
    }

    @Test
    void aBurstOnJoiningIsOnlyANote() {
        Match match = match().declare(Blueprint.actor("Rock")).until(300).at(0);
        IntStream.range(0, 600).forEach(id -> match.place(id, "Rock", 1000, id, Fields.DORMANT));

        assertThat(Findings.of(match)).containsExactly("note saturation");
    }

    @Test
    void actorsBehindThePlayerStarveWithoutAChannel() {
        Finding finding = only("starvation", movers(2000, 130, 30_000, 3000));

        assertThat(text(finding)).contains("Mover waited up to", "cut-off", "does not gain priority by waiting");
    }

    @Test
    void starvedSceneryIsCountedAndAddsLittleToTheRateNeeded() {
        Match match = movers(25, 480, 10_000, 1000).at(30);
        IntStream.range(100, 1100).forEach(id -> match.spawn(id, "Mover", -3000, id, Fields.priority(0.001)));

        Finding finding = only("starvation", match);

        assertThat(finding.title()).endsWith("1,000 actors never arrived");
        // The 25 movers need over 40,000 B/s. The rest send some 25 kB once, and then nothing.
        assertThat(Integer.parseInt(finding.suggestions().get(0).replace("NetSpeed=", "")))
                .isBetween(42_000, 84_000);
        assertThat(Findings.after(finding, 0, match))
                .noneMatch(each -> each.matches("(error|warning) s(atur|tarv)ation"));
    }

    @Test
    void theNeediestEpisodeNeedsTheRateThatIsSuggested() {
        Match match = movers(25, 480, 10_000, 1000).at(0).join(2).camera(2, 15_500, 0);

        Diagnosis diagnosis = Findings.diagnose(match);

        long[] rates = diagnosis.analysis().episodes().stream()
                .mapToLong(episode -> (long) diagnosis.analysis().enoughRates().bytesPerSecond(episode))
                .sorted()
                .toArray();
        assertThat(diagnosis.findings().get(0).suggestions()).containsExactly("NetSpeed=" + rates[1]);
        // The second client has only the 13 movers on its side in range.
        assertThat((double) rates[0] / rates[1]).isBetween(0.45, 0.6);
    }

    @Test
    void aRateForEveryoneMustNotSlowDownTheFastClient() {
        Match match = Match.atRate(30).declare(Blueprint.actor("Mover").property("Pose", 480));
        match.join(1).join(2).camera(2, 50_000, 0).netSpeed(1, 5000);
        for (int id = 0; id < 45; id++) {
            int mover = id;
            match.at(0)
                    .spawn(mover, "Mover", id < 5 ? 1000 : 51_000, id)
                    .during(0, 150, tick -> tick.change(mover, "Pose"));
        }

        assertThat(Findings.after(only("saturation", match), 0, match)).allMatch(each -> each.startsWith("note"));
    }

    @Test
    void oneTransferDoesNotExplainALongOverload() {
        Match match = movers(25, 480, 10_000, 1000)
                .at(0)
                .declare(Blueprint.actor("Radio").reliableMulticast("Song", 80_000))
                .spawn(99, "Radio", 100, 0)
                .at(100)
                .rpc(99, "Song");

        assertThat(Findings.of(match)).contains("warning rpc-debt", "error saturation");
    }

    @Test
    void saturationCountsTheUnreliableCallsThatItDropped() {
        Match match = Match.atRate(30)
                .with("NetSpeed=10000")
                .declare(Blueprint.of("Pc", "PlayerController")
                        .reliableClient("Chunk", 160_000)
                        .unreliableClient("Ping", 8))
                .spawn(1, "Pc", 0, 0)
                .join(1, 1)
                .at(60)
                .rpc(1, "Chunk")
                .during(70, 74, tick -> tick.rpc(1, "Ping"))
                .until(200);

        assertThat(text(only("rpc-debt", match))).contains("saturation dropped 5 unreliable calls");
    }

    @Test
    void shortWaitsAreNoStarvation() {
        assertThat(Findings.of(movers(25, 480, 30_000, 1000))).containsExactly("error saturation");
    }

    private static Match download(int callsPerTick) {
        Match match =
                Match.atRate(30).declare(Blueprint.of("Pc", "PlayerController").reliableClient("Chunk", 400_000));
        return match.spawn(1, "Pc", 0, 0)
                .join(1, 1)
                .during(30, 59, tick -> tick.times(callsPerTick, call -> call.rpc(1, "Chunk")))
                .until(2000)
                .at(0);
    }

    @Test
    void underIrisADebtIsSaidToBeTheModels() {
        assertThat(text(only("rpc-debt", download(3).with("Replication=Iris")))).contains("come from the model");
        assertThat(text(only("rpc-debt", download(3)))).doesNotContain("come from the model");
    }

    @Test
    void aLargeTransferIsADebt() {
        Finding finding = only("rpc-debt", download(3));

        assertThat(finding.severity()).isEqualTo(Severity.ERROR);
        // 4.5 MB, with 4.6% for headers, less the second in which it was sent.
        assertThat(finding.title()).startsWith("Pc.Chunk ran up a debt that blocks replication for 46");
    }

    @Test
    void aDebtIsAskedAboutAtTheEndOfTheWaitThatItCaused() {
        List<String> why = only("rpc-debt", download(3)).commands().get(0).arguments();

        // The transfer starts at 1 s, and takes 47 s to pay for.
        assertThat(Double.parseDouble(why.get(why.indexOf("--at") + 1))).isBetween(47.0, 49.0);
    }

    @Test
    void aPacedTransferIsNot() {
        Match paced = download(0).during(30, 1000, tick -> tick.rpc(1, "Chunk", 16_000));

        assertThat(Findings.of(paced)).isEmpty();
    }

    @Test
    void alwaysRelevantMoversCostMostWhereNobodySeesThem() {
        Match far = movers(30, 130, 100_000, 90_000, ALWAYS_RELEVANT);
        Finding finding = only("always-relevant-cost", far);

        assertThat(finding.title()).startsWith("100% of the bytes of Mover");
        assertThat(Findings.after(finding, 0, far)).isEmpty();
    }

    @Test
    void alwaysRelevantMoversNearbyCostNothingExtra() {
        assertThat(Findings.of(movers(30, 130, 100_000, 9_000, ALWAYS_RELEVANT)))
                .isEmpty();
    }

    private static Finding saturationOfAReplay(Window window, Map<String, String> recorded, String... settings) {
        Source replay = new Source(Source.REPLAY, "", List.of(), List.of());
        Run run = new Run(SettingLayers.NONE, window, Run.DEFAULT_SEED, 1);
        for (String setting : settings) {
            run = run.with(setting);
        }
        return Findings.diagnose(movers(25, 480, 10_000, 1000), new Session("test", 30, recorded, null, replay), run)
                .findings()
                .stream()
                .filter(finding -> finding.id().equals("saturation"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aReplaysSaturationIsDemotedOnlyWhileItsRateIsAGuess() {
        Finding guessed = saturationOfAReplay(Window.WHOLE, Map.of("MaxClientRate", "10000"));
        Finding given = saturationOfAReplay(Window.WHOLE, Map.of(), "NetSpeed=10000");

        assertThat(guessed.severity()).isEqualTo(Severity.NOTE);
        assertThat(guessed.demotion().from()).isEqualTo(Severity.ERROR);
        assertThat(given.severity()).isEqualTo(Severity.ERROR);
        assertThat(given.demotion()).isNull();
    }

    @Test
    void saturationThatInterpolatedMovesCouldExplainIsDemoted() {
        // Half of 40,000 B/s is guessed. The rest fits 30,000 B/s, and not 10,000.
        assertThat(saturationWithHalfTheMovesGuessed(30_000).severity()).isEqualTo(Severity.NOTE);
        assertThat(saturationWithHalfTheMovesGuessed(10_000).severity()).isEqualTo(Severity.ERROR);
    }

    private static Finding saturationWithHalfTheMovesGuessed(int rate) {
        Match match = match().declare(Blueprint.actor("Mover").property("ReplicatedMovement", 480));
        for (int id = 0; id < 24; id++) {
            int mover = id;
            match.at(0)
                    .spawn(mover, "Mover", 1000, id)
                    .during(1, 200, tick -> tick.event(sink -> sink.move(mover, 1000, mover, 0, 480, mover % 2 == 0)));
        }
        Session replay = new Session("test", 30, Map.of(), null, new Source(Source.REPLAY, "", List.of(), List.of()));
        return Findings.diagnose(match, replay, Run.DEFAULT.with("NetSpeed=" + rate)).findings().stream()
                .filter(finding -> finding.id().equals("saturation"))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aCommandKeepsTheWindowAndOnlyOptionsThatItTakes() {
        Finding finding = saturationOfAReplay(new Window(1.5, 8), Map.of(), "NetSpeed=10000");
        FollowUp settings = new FollowUp("settings", List.of()).within(new Window(1.5, 8));

        assertThat(finding.commands().get(0).arguments()).endsWith("--from", "1.5", "--to", "8");
        assertThat(ShellCommand.of(settings, List.of("m", "--seed", "2")).text())
                .isEqualTo("repscope settings m");
    }
}
