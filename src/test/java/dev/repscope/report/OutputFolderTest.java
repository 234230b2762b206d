package dev.repscope.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
    @TempDir
    Path folder;

    @Test
    void replacesItsOwnFilesAndNoOthers() throws IOException {
        Files.writeString(folder.resolve("report.html"), "old");
        Files.writeString(folder.resolve("notes.txt"), "mine");
        try (OutputFolder output = new OutputFolder(folder, file -> {})) {
            output.write("report.html", "new".getBytes(UTF_8));
            output.commit();
        }

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("report.html", "notes.txt");
        assertThat(folder.resolve("report.html")).hasContent("new");
    }

    @Test
    void aRunThatFailsLeavesThePreviousReport() throws IOException {
        Files.writeString(folder.resolve("report.html"), "old");
        try (OutputFolder output = new OutputFolder(folder, file -> {})) {
            output.write("report.html", "half".getBytes(UTF_8));
        }

        assertThat(folder.toFile().list()).containsExactly("report.html");
        assertThat(folder.resolve("report.html")).hasContent("old");
    }

    @Test
    void aRunThatFailsLeavesNoNewFolder() throws IOException {
        new OutputFolder(folder.resolve("reports/match"), file -> {}).close();

        assertThat(folder).isEmptyDirectory();
    }
}
