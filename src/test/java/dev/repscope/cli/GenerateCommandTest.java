package dev.repscope.cli;

import static dev.repscope.cli.Run.repscope;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GenerateCommandTest {
    @TempDir
    Path folder;

    @Test
    void writesAWholeRecordingAndReplacesItOnlyWhenForced() {
        Path match = folder.resolve("match");

        assertThat(repscope("generate", "Arena", "-o", match, "--seconds", 2).out())
                .contains("2.000 s, 61 ticks", "9 connections");
        assertThat(repscope("generate", "lab", "-o", match, "--seconds", 1).exitCode())
                .isEqualTo(2);
        assertThat(repscope("generate", "lab", "-o", match, "--seconds", 1, "--force")
                        .out())
                .contains("1.000 s, 31 ticks", "8 connections");
    }

    @Test
    void wrongUsageWritesNothing() {
        Path match = folder.resolve("match");

        assertThat(repscope("generate", "arna", "-o", match).err()).contains("arena, royale, crowd, lab, systems");
        assertThat(repscope("generate", "lab", "-o", match, "--seconds", 0).exitCode())
                .isEqualTo(2);
        assertThat(match).doesNotExist();
    }
}
