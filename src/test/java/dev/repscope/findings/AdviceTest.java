package dev.repscope.findings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.findings.TroubledMatch.Trouble;
import dev.repscope.testing.Match;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever any finding suggests is taken, and the match replayed. {@code -Dadvice.seeds=N} tries more matches. */
class AdviceTest {
    private static final long SEEDS = Long.getLong("advice.seeds", 4);
    private static final String RATE = "NetSpeed=";

    /** These name a class, but are one problem of the match, whichever class spends the most. */
    private static final Set<String> ABOUT_THE_RATE = Set.of("saturation", "join-burst", "slow-frames", "starvation");

    @ParameterizedTest
    @EnumSource
    void aSuggestionRemovesItsFindingOrLeavesOnlyANote(Trouble trouble) {
        SoftAssertions softly = new SoftAssertions();
        int tried = 0;
        for (long seed = 1; seed <= SEEDS; seed++) {
            Match match = trouble.match(seed);
            Diagnosis before = Findings.diagnose(match);
            for (Finding finding : before.findings()) {
                for (String[] suggestion : suggestionsOf(finding)) {
                    tried += finding.id().equals(trouble.problem.id()) ? 1 : 0;
                    softly.assertThat(left(finding, before, match, suggestion))
                            .as("seed %d: %s, after %s", seed, finding.title(), List.of(suggestion))
                            .isEmpty();
                }
            }
        }
        softly.assertAll();
        assertThat(tried).as("suggestions of %s tried", trouble.problem).isGreaterThanOrEqualTo((int) SEEDS / 2);
    }

    /** Not every trouble troubles these systems, so the suggestions are counted over all of them. */
    @ParameterizedTest
    @ValueSource(strings = {"Graph", "Iris"})
    void soDoesOneUnderAnotherSystem(String system) {
        SoftAssertions softly = new SoftAssertions();
        int tried = 0;
        for (Trouble trouble : Trouble.values()) {
            Match match = trouble.match(1).with("Replication=" + system);
            Diagnosis before = Findings.diagnose(match);
            for (Finding finding : before.findings()) {
                for (String[] suggestion : suggestionsOf(finding)) {
                    tried++;
                    softly.assertThat(left(finding, before, match, suggestion))
                            .as("%s: %s, after %s", trouble, finding.title(), List.of(suggestion))
                            .isEmpty();
                }
            }
        }
        softly.assertAll();
        assertThat(tried).isGreaterThan(Trouble.values().length / 2);
    }

    @ParameterizedTest
    @EnumSource(names = {"FIGHT", "FLARE_UP", "SLOW_SERVER", "BIG_WORLD", "STARVED_SCENERY"})
    void aSuggestedRateIsWithinTwiceTheLeastThatWorks(Trouble trouble) {
        for (long seed = 1; seed <= SEEDS; seed++) {
            Match match = trouble.match(seed);
            Diagnosis before = Findings.diagnose(match);
            Finding finding = before.findings().stream()
                    .filter(each -> each.id().equals(trouble == Trouble.BIG_WORLD ? "join-burst" : "saturation"))
                    .findFirst()
                    .orElseThrow();
            long rate = Long.parseLong(finding.suggestions().get(0).substring(RATE.length()));

            assertThat(LongStream.of(rate / 2, rate / 3))
                    .as("seed %d: %s", seed, finding.suggestions())
                    .allMatch(less -> !left(finding, before, match, RATE + less).isEmpty());
        }
    }

    /** Each {@code compare} command is one thing to try. */
    static List<String[]> suggestionsOf(Finding finding) {
        return finding.commands().stream()
                .filter(command -> command.command().equals("compare"))
                .map(FollowUp::arguments)
                .map(words -> IntStream.range(1, words.size())
                        .filter(place -> words.get(place - 1).equals("--with"))
                        .mapToObj(words::get)
                        .toArray(String[]::new))
                .toList();
    }

    /** The titles of what is left of a finding. A rate must not trade it for another finding about the rate. */
    static List<String> left(Finding finding, Diagnosis before, Match match, String... settings) {
        Stream<Finding> after = Findings.diagnoseOnce(match, settings).findings().stream()
                .filter(other -> other.severity() != Severity.NOTE || finding.severity() == Severity.NOTE);
        if (ABOUT_THE_RATE.contains(finding.id())) {
            after = after.filter(other -> other.id().equals(finding.id())
                    || (ABOUT_THE_RATE.contains(other.id()) && !warnsOf(before, other.id())));
        } else {
            after = after.filter(
                    other -> other.id().equals(finding.id()) && Objects.equals(other.className(), finding.className()));
        }
        return after.map(Finding::title).toList();
    }

    private static boolean warnsOf(Diagnosis diagnosis, String id) {
        return diagnosis.findings().stream()
                .anyMatch(finding -> finding.id().equals(id) && finding.severity() != Severity.NOTE);
    }
}
