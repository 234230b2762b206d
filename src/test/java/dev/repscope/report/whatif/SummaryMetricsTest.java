package dev.repscope.report.whatif;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.InputException;
import dev.repscope.whatif.budget.Metrics;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SummaryMetricsTest {
    private static final String SUMMARY = """
            {"schema":1,"recording":{"name":"m","seconds":10,"complete":true},"totals":{"bytes":800,"closes":{"a":1,"b":2}},
             "connections":[{"seconds":10},{"seconds":6}],"classes":[{"name":"문","bunchBits":640}],"findings":[{"severity":"note"}]}
            """;

    private static Metrics read(byte[] bytes) throws IOException {
        return SummaryMetrics.read(new ByteArrayInputStream(bytes));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aBaselineMayBeSavedWithAByteOrderMark(String charset) throws IOException {
        Metrics metrics = read(("\uFEFF" + SUMMARY).getBytes(Charset.forName(charset)));

        assertThat(metrics.get("closes")).isEqualTo(3);
        assertThat(metrics.get("classes.문.bytesPerConnectionSecond")).isEqualTo(5);
    }

    @Test
    void aDamagedBaselineIsReadOrElseRefusedAsInput() throws IOException {
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 2000; round++) {
            byte[] bytes = SUMMARY.getBytes(UTF_8);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
            try {
                read(bytes);
            } catch (InputException expected) {
                refused++;
            }
        }

        assertThat(refused).isBetween(1, 1999);
    }
}
