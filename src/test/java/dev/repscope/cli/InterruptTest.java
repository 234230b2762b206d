package dev.repscope.cli;

import static dev.repscope.cli.Run.WALK_AWAY;
import static dev.repscope.cli.Run.repscope;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Ctrl-C, sent to real processes. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class InterruptTest {
    private static final String STARTED = """
            {"e":"session","format":1,"name":"live"}
            {"e":"tick","n":0}
            {"e":"tick","n":1}
            {"e":"tick","n":2}
            """;

    @TempDir
    Path dir;

    @TempDir
    Path temporary;

    private Process process;

    @AfterEach
    void endProcess() {
        if (process != null) {
            process.destroyForcibly();
        }
    }

    @Test
    void theListenerClosesEachRecordingAndExitsCleanly() throws Exception {
        start("record", "--listen", 0, "-o", dir);
        BufferedReader out = process.inputReader(UTF_8);
        int port = Integer.parseInt(out.readLine().replace("Listening on 127.0.0.1:", ""));
        try (Socket first = new Socket(InetAddress.getLoopbackAddress(), port);
                Socket second = new Socket(InetAddress.getLoopbackAddress(), port)) {
            send(first.getOutputStream());
            send(second.getOutputStream());
            awaitTwoTicks(dir.resolve("live"));
            awaitTwoTicks(dir.resolve("live-2"));

            assertThat(interrupt()).isZero();
        }

        assertThat(out.lines()).hasSize(2).allMatch(line -> line.endsWith("cut short: the recorder was stopped"));
        for (String name : new String[] {"live", "live-2"}) {
            assertThat(repscope("info", dir.resolve(name)).out()).contains("the recorder was stopped", "2 ticks");
        }
    }

    @Test
    void anInterruptedReplacementLeavesThePreviousRecording() throws Exception {
        repscope("record", WALK_AWAY, "-o", dir);
        long files = entries(dir);
        start("record", "-", "-o", dir, "--force");
        send(process.getOutputStream());
        while (!holdsTwoTicksBelow(dir)) {
            Thread.sleep(50);
        }

        assertThat(interrupt()).isEqualTo(130);
        assertThat(entries(dir)).isEqualTo(files);
        assertThat(repscope("export", dir)).isEqualTo(repscope("export", WALK_AWAY));
    }

    @Test
    void theTemporaryRecordingIsRemovedHoweverTheRunEnds() throws Exception {
        start("info", WALK_AWAY);
        assertThat(process.waitFor()).isZero();
        start("info", "pom.xml");
        assertThat(process.waitFor()).isEqualTo(2);
        start("info", "-");
        send(process.getOutputStream());
        while (!holdsTwoTicksBelow(temporary)) {
            Thread.sleep(50);
        }

        assertThat(interrupt()).isEqualTo(130);
        assertThat(temporary).isEmptyDirectory();
    }

    @Test
    void aLaterRunClearsTheFolderOfAKilledOneAndNoOther() throws Exception {
        Path mine = Files.writeString(
                Files.createDirectory(temporary.resolve("repscope-1")).resolve("notes.txt"), "mine");
        start("info", "-");
        send(process.getOutputStream());
        while (!holdsTwoTicksBelow(temporary)) {
            Thread.sleep(50);
        }

        assertThat(Run.process(temporary, "info", WALK_AWAY).start().waitFor()).isZero();
        assertThat(holdsTwoTicksBelow(temporary)).isTrue();

        process.toHandle().destroyForcibly();
        process.waitFor();
        assertThat(entries(temporary)).isEqualTo(2);
        assertThat(Run.process(temporary, "info", WALK_AWAY).start().waitFor()).isZero();
        assertThat(entries(temporary)).isEqualTo(1);
        assertThat(mine).hasContent("mine");
    }

    @Test
    void aFullTemporaryFolderIsNamedWithTheCure() throws Exception {
        ProcessBuilder builder = Run.process(temporary, "info", WALK_AWAY);
        builder.command().addAll(0, List.of("sh", "-c", "ulimit -f 1024; exec \"$@\"", "sh"));
        process = builder.start();

        assertThat(process.errorReader(UTF_8).lines())
                .last()
                .asString()
                .contains("temporary folder " + temporary + ": ", "-Djava.io.tmpdir=DIR");
        assertThat(process.waitFor()).isEqualTo(2);
        assertThat(temporary).isEmptyDirectory();
    }

    private void start(Object... args) throws IOException {
        ProcessBuilder builder = Run.process(temporary, args);
        // A build that runs in the background hands down an ignored SIGINT.
        builder.command().addAll(0, List.of("env", "--default-signal=INT"));
        process = builder.start();
    }

    private int interrupt() throws IOException, InterruptedException {
        new ProcessBuilder("sh", "-c", "kill -INT " + process.pid()).start().waitFor();
        return process.waitFor();
    }

    private static void send(OutputStream to) throws IOException {
        to.write(STARTED.getBytes(UTF_8));
        to.flush();
    }

    private static void awaitTwoTicks(Path recording) throws InterruptedException {
        while (!holdsTwoTicks(recording)) {
            Thread.sleep(50);
        }
    }

    private static boolean holdsTwoTicks(Path recording) {
        String info = repscope("info", recording).out();
        return info.contains("still being written") && info.contains(" 2 ticks");
    }

    private static boolean holdsTwoTicksBelow(Path parent) throws IOException {
        try (Stream<Path> children = Files.list(parent)) {
            return children.filter(Files::isDirectory)
                    .flatMap(child -> Stream.of(child, child.resolve("content")))
                    .anyMatch(InterruptTest::holdsTwoTicks);
        }
    }

    private static long entries(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.count();
        }
    }
}
