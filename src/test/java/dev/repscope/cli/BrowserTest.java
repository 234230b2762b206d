package dev.repscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class BrowserTest {
    @Test
    void theOpenerGetsTheFinishedPageAndItsFailureIsOnlyAWarning(@TempDir Path dir) throws Exception {
        Path opener =
                Files.writeString(dir.resolve("xdg-open"), "#!/bin/sh\n/bin/ln \"$1\" \"${0%/*}/shown\"\nexit 3\n");
        Files.setPosixFilePermissions(opener, PosixFilePermissions.fromString("rwxr-xr-x"));
        Path report = dir.resolve("a & b");
        ProcessBuilder analyze = Run.process(dir, "analyze", Run.WALK_AWAY, "-o", report, "--open")
                .redirectErrorStream(true)
                .redirectOutput(dir.resolve("log").toFile());
        analyze.environment().put("PATH", dir.toString());

        assertThat(analyze.start().waitFor()).isZero();
        assertThat(dir.resolve("shown")).hasSameBinaryContentAs(report.resolve("report.html"));
        assertThat(dir.resolve("log")).content().contains("warning: cannot show", "xdg-open ended with exit code 3");
    }
}
