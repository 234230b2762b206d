package dev.repscope.whatif.budget;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.event.InputException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
    private static Metrics metrics(double bytes, Map<String, String> conditions) {
        return new Metrics(
                "test",
                60,
                60,
                true,
                List.of("Door_C", "Npc"),
                Map.of(
                        "bytes",
                        bytes,
                        "connections",
                        1d,
                        "readyTicks",
                        1800d,
                        "saturatedTicks",
                        36d,
                        "saturatedShare",
                        0.02,
                        "unsampled",
                        Double.NaN,
                        "connectionSeconds",
                        60d,
                        "classes.Door_C.bytes",
                        bytes / 4,
                        "classes.Npc.bytes",
                        600d,
                        "classes.Npc.stalenessP95Seconds",
                        0.1),
                conditions);
    }

    private static Check check(String budget, double bytes) {
        return Check.of(List.of(Budget.parse(budget)), metrics(bytes, Map.of()), metrics(1100, Map.of()), List.of());
    }

    /** The baseline has 1,100 bytes. In doubles, 1100 * 1.15 is just under 1265. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bytes<=1000           | 1000 | KEPT
            bytes<=1000           | 1001 | BROKEN
            totals.BYTES >= 1e3   | 1000 | KEPT
            bytes>=1000           | 999  | BROKEN
            bytes<=-1             | 0    | BROKEN
            bytes<=+15%           | 1265 | KEPT
            bytes<=+15%           | 1266 | BROKEN
            bytes<=baseline-10%   | 991  | BROKEN
            bytes>=-10%           | 990  | KEPT
            bytes<=baseline       | 1101 | BROKEN
            bytes<=baseline+5     | 1105 | KEPT
            saturatedShare<=2%    | 0    | KEPT
            saturatedShare<=1.9%  | 0    | BROKEN
            unsampled<=1          | 0    | UNMEASURED
            classes.*.bytes<=600  | 2400 | KEPT
            classes.*.bytes<=600  | 2404 | BROKEN
            classes.*.bytes<=+10% | 1300 | BROKEN
            classes.n*.bytes<=600 | 9000 | KEPT
            classes.Door.bytes<=1 | 8    | BROKEN
            classes.Npc.bytesPerConnectionSecond<=10  | 0 | KEPT
            classes.Npc.bytesPerConnectionSecond<=9.9 | 0 | BROKEN
            """)
    void aBudgetHoldsUpToItsLimit(String budget, double bytes, Verdict.Ruling status) {
        assertThat(check(budget, bytes).verdicts().get(0).status()).isEqualTo(status);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "bytes",
                "bytes<5",
                "bytes<=",
                "<=5",
                "bytes<=5%",
                "bytes<=NaN",
                "bytes<=1,000",
                "bytes<=baseline5"
            })
    void anythingElseIsRefused(String text) {
        assertThatThrownBy(() -> Budget.parse(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("is not a budget");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            bytes:max=5                    | bytes<=5
            connections:min=8              | connections>=8
            saturatedShare : MAX = 0.5 PCT | saturatedShare<=0.5%
            bytes:max=+5pct                | bytes<=+5%
            bytes:min=baseline-5pct        | bytes>=baseline-5%
            classes.A:max=B.opens:min=1    | classes.A:max=B.opens>=1
            """)
    void wordsMeanWhatSignsDo(String inWords, String inSigns) {
        assertThat(Budget.parse(inWords))
                .usingRecursiveComparison()
                .ignoringFields("text")
                .isEqualTo(Budget.parse(inSigns));
    }

    @ParameterizedTest
    @CsvSource({"bytes=5", ":max=5", "bytes:max=", "bytes:most=5", "bytes:max=5pct", "bytes:max==5"})
    void aNearMissIsShownTheSpelling(String text) {
        assertThatThrownBy(() -> Budget.parse(text)).hasMessageContaining("expected METRIC:max=N");
    }

    @Test
    void aFileHasCommentsAndItsFaultsHaveLines() {
        assertThat(Budget.parseAll("# ours\r\n\r\nbytes<=5 # a note\r\nclasses.A#1.opens<=2", "b.txt"))
                .extracting(Budget::metric)
                .containsExactly("bytes", "classes.A#1.opens");
        assertThatThrownBy(() -> Budget.parseAll("bytes<=5\nbytes<5", "b.txt")).hasMessageStartingWith("b.txt:2: ");
    }

    @Test
    void aBaselineUnderOtherConditionsIsWarnedOf() {
        Check check = Check.of(
                List.of(Budget.parse("bytes<=+5%")),
                metrics(1, Map.of("its source", "replay")),
                metrics(1, Map.of("its source", "generated")),
                List.of());

        assertThat(check.warnings())
                .containsExactly("The baseline differs in its source: generated there, replay here.");
        assertThat(check("bytes<=+5%", 1).warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            saturatedShare<=5          | true  | write saturatedShare:max=5pct.
            saturatedShare<=1          | true  | write saturatedShare:max=1pct.
            saturatedShare:max=100pct  | true  | below 100%
            saturatedShare<=100%       | true  | below 100%
            saturatedShare<=baseline+5 | true  | saturatedShare:max=baseline+0.05
            saturatedTicks<=1800       | true  | only 1,800 ticks
            connections>=-1            | true  | connections:min=baseline-1
            bytes>=0                   | true  | above 0
            bytes<=+100                | false | bytes:max=baseline+100 or bytes:max=+100pct
            bytes<=-1                  | false | bytes:max=baseline-1
            classes.Npc.stalenessP95Seconds<=150 | true | :max=0.15.
            classes.N*.stalenessP95Seconds:max=150 | true | "classes.N*.stalenessP95Seconds:max=0.15"
            """)
    void aDoubtfulBudgetIsGivenTheRightSpelling(String budget, boolean cannotBreak, String advice) {
        assertThat(check(budget, 50).doubts()).singleElement().satisfies(doubt -> {
            assertThat(doubt.cannotBreak()).isEqualTo(cannotBreak);
            assertThat(doubt.sentence()).contains(advice);
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            saturatedShare<=0.5%  | saturatedShare is 2%, and must be at most 0.5%
            saturatedShare:max=0.5pct | saturatedShare is 2%, and must be at most 0.5%
            saturatedShare<=0.005 | saturatedShare is 0.02, and must be at most 0.005
            bytes>=-5%            | bytes is 4,000 B, and must be at least 1,045 B
            classes.*.bytes<=500  | classes.Door_C.bytes is 1,000 B, and must be at most 500 B; the baseline has 275 B; also broken: classes.Npc.bytes
            """)
    void aSoundBudgetIsExplainedInItsOwnUnit(String budget, String explanation) {
        Check check = check(budget, 4000);

        assertThat(check.verdicts().get(0).explanation()).startsWith(explanation);
        assertThat(check.doubts()).isEmpty();
    }
}
