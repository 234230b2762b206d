package dev.repscope.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.recording.ChildJvm;
import dev.repscope.recording.EventLog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and runs the example of docs/java-api.md with its flags, as a reader would. */
@Timeout(120)
class DocumentedExampleTest {
    @TempDir
    Path folder;

    @Test
    void runsSilentlyWithTheDocumentedFlags() throws Exception {
        ChildJvm.Result result = runExample(List.of(block("text").split("\\s+")));

        assertThat(result).isEqualTo(new ChildJvm.Result(0, ""));
        assertThat(EventLog.of(folder.resolve("walk-away")))
                .hasSize(15)
                .contains("rpc[7, Explode, -1, []]")
                .endsWith("tickNumber[300]", "end[true, null]");
    }

    @Test
    void withoutThemItNamesEachOne() throws Exception {
        ChildJvm.Result result = runExample(List.of());

        assertThat(result.output())
                .contains("RecorderException")
                .contains(block("text").lines().toList());
        assertThat(folder.resolve("walk-away")).doesNotExist();
    }

    private ChildJvm.Result runExample(List<String> flags) throws Exception {
        Files.writeString(folder.resolve("WalkAway.java"), block("java"));
        return ChildJvm.run(ChildJvm.command(flags, "WalkAway.java"), folder);
    }

    private static String block(String language) throws IOException {
        String page = Files.readString(Path.of("docs", "java-api.md"));
        Matcher block = Pattern.compile("```" + language + "\\R(.*?)```", Pattern.DOTALL)
                .matcher(page);
        assertThat(block.find()).isTrue();
        return block.group(1);
    }
}
