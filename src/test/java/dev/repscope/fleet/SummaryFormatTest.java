package dev.repscope.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.repscope.event.InputException;
import dev.repscope.report.fleet.FleetJson;
import dev.repscope.text.Json;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class SummaryFormatTest {
    private static final List<String> STRANGE =
            List.of("null", "-1", "0", "1e18", "1e999", "1e-320", "\"x\"", "[]", "{}", "true");

    @Test
    void aFaultNamesItsField() {
        assertThatThrownBy(() -> read(sample().toString().replace("\"bunchBits\"", "\"bits\"")))
                .hasMessageContaining("classes[0].bunchBits is missing");
        assertThatThrownBy(() -> read(sample().put("schema", 2).toString())).hasMessageContaining("schema is 2");
    }

    @Test
    void histogramsMergeToThePercentilesOfAllTheirValues() {
        Night night = new Night();
        night.add(new StoredMatch("a", "a"), new MatchSummary(sample()));
        ObjectNode busy = sample();
        busy.putObject(SummaryFormat.BYTES_HISTOGRAM).put("50000", 10);
        night.add(new StoredMatch("b", "b"), new MatchSummary(busy));

        assertThat(night.bytesPerSecond().total()).isEqualTo(100);
        assertThat(night.bytesPerSecond().percentile(90)).isCloseTo(1000, within(10.0));
        assertThat(night.bytesPerSecond().percentile(91)).isCloseTo(50_000, within(500.0));
    }

    /** One summary must never bring down the fleet that it is in. */
    @Test
    void aMutatedSummaryIsRefusedOrAddsUp() throws IOException {
        String whole = sample().toString();
        List<MatchResult> values = Pattern.compile("(?<=:)(\"\\w*\"|[\\d.]+)")
                .matcher(whole)
                .results()
                .toList();
        Random random = new Random(1);
        int accepted = 0;
        for (MatchResult value : values) {
            for (String strange : STRANGE) {
                MatchSummary summary;
                try {
                    summary = read(whole.substring(0, value.start()) + strange + whole.substring(value.end()));
                } catch (InputException refused) {
                    continue;
                }
                accepted++;
                Night night = Summaries.night(random.nextInt(6), SummaryFormatTest::sample);
                night.add(new StoredMatch("strange", "strange"), summary);
                Regressions regressions = new Regressions(Summaries.night(4, SummaryFormatTest::sample), night);
                assertThat(Json.compact(FleetJson.of(new FleetResult(night, List.of(), List.of(), regressions))))
                        .contains("strange");
                for (FleetTable table : FleetTable.values()) {
                    assertThat(table.rowsOf("strange", summary))
                            .allMatch(row -> row.length == table.columns().size());
                }
            }
        }
        assertThat(accepted).isBetween(1, values.size() * STRANGE.size() - 1);
    }

    private static ObjectNode sample() {
        ObjectNode json = Summaries.of(2, 45, Map.of("Health", 1000.0));
        json.putObject(SummaryFormat.BYTES_HISTOGRAM).put("1000", 90);
        json.withArrayProperty("findings").addObject().put("id", "saturation").put("severity", "warning");
        return json;
    }

    private static MatchSummary read(String text) throws IOException {
        return SummaryFormat.read(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }
}
