package dev.repscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The Unix launcher in a checkout of its own, with a java and a mvn that only say how they were called. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    @TempDir
    Path dir;

    private Path checkout;
    private final Map<String, String> environment = new HashMap<>();

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = dir.resolve("my checkout");
        Files.createDirectories(checkout.resolve("src/main"));
        Files.createFile(checkout.resolve("pom.xml"));
        executable(checkout.resolve("repscope"), Files.readString(Path.of("repscope")));
        Files.createDirectory(dir.resolve("bin"));
        Files.createSymbolicLink(dir.resolve("bin/repscope"), Path.of("../my checkout/repscope"));
        executable(dir.resolve("bin/mvn"), "#!/bin/sh\necho noise; touch target/repscope.jar; exit ${MVN_EXIT:-0}\n");
        executable(dir.resolve("bin/java"), "#!/bin/sh\nprintf '[%s]' \"$PWD\" \"$LC_ALL\" \"$@\"; exit 3\n");
        environment.put("PATH", dir.resolve("bin") + ":" + System.getenv("PATH"));
    }

    @Test
    void runsInTheCallersDirectoryWithArgumentsAndExitCodeIntact() throws Exception {
        Run run = launch("a b", "*");

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(run.out())
                .startsWith("[" + dir.toRealPath() + "][C.UTF-8]")
                .endsWith("[-jar][" + checkout.toRealPath() + "/target/repscope.jar][a b][*]");
    }

    @Test
    void aRuntimeThatCameInTheZipBeatsJavaHome() throws Exception {
        environment.put("JAVA_HOME", dir.toString());
        executable(Files.createDirectories(checkout.resolve("runtime/bin")).resolve("java"), "#!/bin/sh\necho ours\n");

        assertThat(launch().out()).isEqualTo("ours\n");
    }

    @Test
    void buildsOnlyWhenTheJarIsMissingOrStale() throws Exception {
        assertThat(launch().err()).isEqualTo("Building RepScope...\n");
        assertThat(launch().err()).isEmpty();
        Files.setLastModifiedTime(checkout.resolve("target/repscope.jar"), FileTime.fromMillis(0));
        assertThat(launch().err()).isEqualTo("Building RepScope...\n");
    }

    @Test
    void aFailedBuildShowsItsLogAndLeavesNoJar() throws Exception {
        environment.put("MVN_EXIT", "1");

        assertThat(launch()).isEqualTo(new Run(70, "", "Building RepScope...\nnoise\nerror: the build failed\n"));
        assertThat(checkout.resolve("target/repscope.jar")).doesNotExist();
    }

    @Test
    void theUsersCollectorTakesThePlaceOfOurs() throws Exception {
        assertThat(launch().out()).contains("[-XX:+UseParallelGC]");
        environment.put("REPSCOPE_OPTS", "-Xmx1g -XX:+UseG1GC");
        assertThat(launch().out()).contains("[-Xmx1g][-XX:+UseG1GC]").doesNotContain("Parallel");
    }

    @Test
    void theUsersInliningLimitsTakeThePlaceOfOurs() throws Exception {
        assertThat(launch().out()).contains("[-XX:FreqInlineSize=100][-XX:InlineSmallCode=1000]");
        environment.put("REPSCOPE_OPTS", "-XX:FreqInlineSize=325");
        assertThat(launch().out()).contains("[-XX:FreqInlineSize=325]").doesNotContain("=100");
    }

    private Run launch(String... args) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(args).directory(dir.toFile());
        builder.command().add(0, dir.resolve("bin/repscope").toString());
        builder.environment().clear();
        builder.environment().putAll(environment);
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, err);
    }

    private static void executable(Path file, String script) throws IOException {
        Files.writeString(file, script);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
    }
}
