package dev.repscope.cli;

import static dev.repscope.cli.Run.WALK_AWAY;
import static dev.repscope.cli.Run.repscope;
import static dev.repscope.cli.WhatIfFiles.contentsOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutputFilesTest {
    @TempDir
    Path folder;

    private Run run(String command, Object... more) {
        return repscope(Stream.of(command.split(" "), new Object[] {WALK_AWAY, "-o", folder}, more)
                .flatMap(Arrays::stream)
                .toArray());
    }

    @ParameterizedTest
    @CsvSource({
        "analyze, summary.json",
        "analyze, saturation.png",
        "analyze, bytes.csv",
        "compare --with RelevantTimeout=1, compare.html",
        "sweep --vary RelevantTimeout=1..2:1, sweep.csv",
        "tune, changes.txt"
    })
    void theUsersFileIsReplacedOnlyByForceAndOursAlways(String command, String name) throws IOException {
        Files.writeString(folder.resolve(name), "// mine");

        Run refused = run(command);
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains(name, "--force");
        assertThat(contentsOf(folder)).containsOnlyKeys("", name).containsEntry(name, "// mine");

        assertThat(run(command, "--force").exitCode()).isZero();
        assertThat(contentsOf(folder).get(name)).isNotEqualTo("// mine");
        assertThat(run(command).exitCode()).isZero();
    }

    @Test
    void anInputIsNotReplacedEvenByForce() throws IOException {
        run("tune");
        Map<String, String> before = contentsOf(folder);

        Run again = run("tune", "--ini", folder.resolve("tuned.ini"), "--force");

        assertThat(again.exitCode()).isEqualTo(2);
        assertThat(again.err()).contains("tuned.ini is already an input");
        assertThat(contentsOf(folder)).isEqualTo(before);
    }

    @Test
    void aFolderThatIsReadProtectsItsFiles() throws IOException {
        Path ini = Files.writeString(folder.resolve("DefaultEngine.ini"), "[SystemSettings]");

        try (OutputFiles files = new OutputFiles(List.of(folder), true)) {
            assertThatThrownBy(() -> files.reserve(ini)).hasMessageContaining("is already an input");
        }
    }

    @Test
    void theChangesOfAnEarlierReleaseAreOurs() throws IOException {
        Files.writeString(
                folder.resolve("changes.txt"),
                "// 2 changes: bytes -40%.\r\n// A what-if replays the match as it was played.\r\n");

        assertThat(run("tune").exitCode()).isZero();
    }

    @Test
    void excelGetsAByteOrderMarkAndNothingElse() throws IOException {
        run("analyze");
        String plain = Files.readString(folder.resolve("channels.csv"));

        assertThat(run("analyze --excel").exitCode()).isZero();
        assertThat(plain).startsWith("tick,");
        assertThat(Files.readString(folder.resolve("channels.csv"))).isEqualTo("\uFEFF" + plain);
        assertThat(run("analyze").exitCode()).isZero();
    }

    @Test
    void whatAKilledRunLeftIsCleared() throws IOException {
        Path left = Files.createDirectory(folder.resolve(".repscope-unfinished-killed"));
        Files.write(left.resolve(".lock"), new byte[1]);
        Files.writeString(left.resolve("channels.csv"), "half");

        run("analyze");

        assertThat(left).doesNotExist();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskIsNamed() throws Exception {
        Run check = repscope("check", WALK_AWAY, "--budget", "bytes>=1", "--junit", "/dev/full");
        Process export = Run.process(folder, "export", WALK_AWAY)
                .redirectOutput(Path.of("/dev/full").toFile())
                .start();

        assertThat(check.exitCode()).isEqualTo(2);
        assertThat(check.err()).startsWith("error: /dev/full: ");
        assertThat(export.getErrorStream()).asString(UTF_8).contains("error: standard output: ");
        assertThat(export.waitFor()).isEqualTo(2);
    }

    @Test
    void aClosedPipeIsNoFault() throws Exception {
        Process export = Run.process(folder, "export", WALK_AWAY).start();
        export.getInputStream().close();

        assertThat(export.getErrorStream()).asString(UTF_8).doesNotContain("error");
        assertThat(export.waitFor()).isZero();
    }
}
