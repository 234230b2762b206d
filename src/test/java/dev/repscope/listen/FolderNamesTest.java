package dev.repscope.listen;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FolderNamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Arena_v1.2     | Arena_v1.2
            ../../up       | up
            /srv/game      | srv-game
            C:\\Game\\x    | C-Game-x
            ..             | match
                           | match
            --force; $(id) | force-id
            nul.txt        | match-nul.txt
            """)
    void aNameBecomesOnePlainPathElement(String name, String folder) {
        assertThat(FolderNames.safe(name)).isEqualTo(folder);
    }

    @Test
    void aLongNameIsShortened() {
        assertThat(FolderNames.safe("x".repeat(256))).hasSize(60);
    }
}
