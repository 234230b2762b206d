package dev.repscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One finished run of {@code repscope} in this process. */
record Run(int exitCode, String out, String err) {
    static final Path WALK_AWAY = Path.of("recordings", "walk-away.jsonl");

    static Run repscope(Object... args) {
        return piping("", args);
    }

    static Run piping(String in, Object... args) {
        return piping(in.getBytes(UTF_8), args);
    }

    static Run piping(byte[] in, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exitCode = RepScope.run(words(args), new ByteArrayInputStream(in), out, err);
        return new Run(exitCode, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The same program as a process of its own, with {@code temporary} as its temporary folder. */
    static ProcessBuilder process(Path temporary, Object... args) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.startsWith("--add-"))
                .toList());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-Dsun.misc.unsafe.memory.access=allow"));
        command.addAll(List.of("-Djava.io.tmpdir=" + temporary, "-cp", System.getProperty("java.class.path")));
        command.add(RepScope.class.getName());
        command.addAll(List.of(words(args)));
        return new ProcessBuilder(command);
    }

    JsonNode json() throws IOException {
        return new ObjectMapper().readTree(out);
    }

    private static String[] words(Object... args) {
        return Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    }
}
