package dev.repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.text.ShellWord;
import java.util.List;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowsArgumentsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            info   "한 판.jsonl"  --json   | [info, 한 판.jsonl, --json]
            --set=A" "B "" x              | [--set=A B, , x]
            \\\\host\\share\\ y           | [\\\\host\\share\\, y]
            "My Game\\\\" -o out          | [My Game\\, -o, out]
            "My Game\\" -o out            | [My Game\\, -o, out]
            "door \\"1\\" left" x         | [door "1" left, x]
            "door ""1"" left" x           | [door "1" left, x]
            a\\\\\\"b "never closed       | [a\\"b, never closed]
            """)
    void aLineIsSplitAsWindowsProgramsDo(String line, String words) {
        assertThat(WindowsArguments.split(line)).hasToString(words);
    }

    @Property(tries = 200)
    void aSuggestedCommandComesBackAsItsWords(
            @ForAll @Size(max = 4) List<@StringLength(max = 6) @Chars({'a', '한', ' ', '\\', '-', '*'}) String> words) {
        String line = words.stream().map(ShellWord::quoted).collect(Collectors.joining(" "));

        assertThat(WindowsArguments.split(line))
                .isEqualTo(words.stream()
                        .map(word -> word.replaceFirst("\\\\$", "/"))
                        .toList());
    }
}
