package dev.repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeConverterTest {
    private final TimeConverter times = new TimeConverter();

    @ParameterizedTest
    @CsvSource({
        "72,72",
        "72s,72",
        "72.50 s,72.5",
        "1:12,72",
        "1:12.5,72.5",
        "01:02s,62",
        "90:00,5400",
        "1:02:03,3723",
        "1e2,100",
        ".5,0.5"
    })
    void readsEachSpelling(String text, double seconds) {
        assertThat(times.convert(text)).isEqualTo(seconds);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "s", "1:60", "1:2", "1:", ":12", "-1:12", "1,5", "72ms", "1.5:00", "1:75:00"})
    void refusesWhatIsNoTimeOrCouldBeTwo(String text) {
        assertThatThrownBy(() -> times.convert(text)).hasMessageContaining("is not a time; write it as 72");
    }

    @Test
    void aClockTimeIsTheVerySameNumberAsItsSeconds() {
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            int seconds = random.nextInt(7200);
            String decimals = "." + random.nextInt(1000);
            String clock = String.format(Locale.ROOT, "%d:%02d%s", seconds / 60, seconds % 60, decimals);
            assertThat(times.convert(clock)).isEqualTo(Double.parseDouble(seconds + decimals));
        }
    }
}
