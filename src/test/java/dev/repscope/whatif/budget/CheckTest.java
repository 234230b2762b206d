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
                true,
                Map.of(
                        "bytes",
                        bytes,
                        "connections",
                        1d,
                        "readyTicks",
                        1d,
                        "saturatedShare",
                        0.02,
                        "unsampled",
                        Double.NaN),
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
            """)
    void aBudgetHoldsUpToItsLimit(String budget, double bytes, Verdict.Status status) {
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
}
