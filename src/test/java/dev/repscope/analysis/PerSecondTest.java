package dev.repscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PerSecondTest {
    @Test
    void secondsWithNoNumberCountAsZeroAndTakeNoRoom() {
        PerSecond series = new PerSecond();
        series.add(1_000_000_009.5, 7);
        series.add(10, 3);
        series.add(1_000_000_009, 1);

        assertThat(series.values()).containsExactly(3L, 8L);
        assertThat(List.of(series.at(10), series.at(11), series.percentile(95), series.percentile(100)))
                .containsExactly(3L, 0L, 0L, 8L);
    }

    /** Ten idle packets a second, of 38 bytes each. The match ends at 5 s. */
    @ParameterizedTest
    @CsvSource({"1.5, 2.5", "0.5, 2", "1, 3.2", "1.2, 1.7", "1.85, 2.12", "4.5, 100"})
    void aWindowThatCutsSecondsKeepsTheRate(double from, double to) {
        Analysis analysis =
                analyze(Match.exact(10).with("Model.IdlePackets=true").join(1).until(50), from, to);

        assertThat(analysis.peakBytesPerSecond()).isBetween(380L, 381L);
        assertThat(analysis.p95BytesPerSecond()).isBetween(380L, 381L);
    }

    @Test
    void aBurstBeforeTheWindowIsNoPartOfItsPeak() {
        Match match = Match.exact(10)
                .with("Model.IdlePackets=true")
                .declare(Blueprint.actor("Blob").reliableMulticast("Send", 8000))
                .join(1)
                .spawn(7, "Blob", 0, 0)
                .at(12)
                .rpc(7, "Send")
                .until(50);

        assertThat(analyze(match, 1.5, 4).peakBytesPerSecond()).isEqualTo(380);
        assertThat(analyze(match, 1.1, 4).peakBytesPerSecond()).isGreaterThan(1380);
    }

    @Test
    void noPeakLiesBelowTheMean() {
        Match match = Match.exact(10)
                .declare(Blueprint.actor("Blob").reliableMulticast("Send", 8000))
                .join(1)
                .spawn(7, "Blob", 0, 0);
        Analysis analysis =
                analyze(match.at(15).rpc(7, "Send").at(29).rpc(7, "Send").until(50), 1.5, 3);

        assertThat((double) analysis.peakBytesPerSecond()).isGreaterThanOrEqualTo(analysis.bytesPerConnectionSecond());
    }

    private static Analysis analyze(Match match, double from, double to) {
        Run run = new Run(match.layers(), new Window(from, to), Run.DEFAULT_SEED, 1);
        try (Analyzer analyzer = new Analyzer("test", match.session(), run, Rows.NONE, List.of())) {
            match.playInto(analyzer.sink());
            return analyzer.result();
        }
    }
}
