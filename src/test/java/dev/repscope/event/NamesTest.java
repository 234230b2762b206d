package dev.repscope.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class NamesTest {
    @Test
    void aPatternFitsWhatItsRegularExpressionDoes() {
        Random random = new Random(1);
        for (int i = 0; i < 5_000; i++) {
            String pattern = word(random, "aB.**");
            String name = word(random, "Ab.");

            assertThat(Names.matching(pattern).test(name))
                    .as("%s on %s", pattern, name)
                    .isEqualTo(name.matches("(?i)" + pattern.replace(".", "\\.").replace("*", ".*")));
        }
    }

    private static String word(Random random, String letters) {
        return random.ints(random.nextInt(6), 0, letters.length())
                .mapToObj(place -> letters.substring(place, place + 1))
                .collect(Collectors.joining());
    }
}
