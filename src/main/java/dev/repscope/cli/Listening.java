package dev.repscope.cli;

import dev.repscope.event.InputException;
import dev.repscope.listen.Listener;
import dev.repscope.recording.Recording;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --listen} half of {@code record}. */
final class Listening {
    private static final int MAX_PORT = 65_535;
    private static final int MOST_STREAMS = 1_024;

    @Option(
            names = "--listen",
            paramLabel = "PORT",
            description = "Take captures on this loopback TCP port until Ctrl-C. 0 picks a free port.")
    @Nullable
    Integer port;

    @Option(
            names = "--max-streams",
            paramLabel = "N",
            description = "With --listen: refuse streams beyond this many at once (default: ${DEFAULT-VALUE}).")
    int maxStreams = 64;

    @Option(
            names = "--idle-timeout",
            paramLabel = "SECONDS",
            converter = TimeConverter.WholeSeconds.class,
            description = "With --listen: close a stream that is silent this long (default: ${DEFAULT-VALUE}).")
    int idleSeconds = 1_800;

    boolean isAskedFor() {
        return port != null;
    }

    ExitCode recordInto(Path dir, Terminal terminal) throws IOException {
        if (Recording.isRecording(dir)) {
            throw new InputException(dir + " is a recording; --listen needs a folder to put recordings in");
        }
        Listener.Options options = new Listener.Options(
                within(0, MAX_PORT, "--listen", Objects.requireNonNull(port)),
                dir,
                within(1, MOST_STREAMS, "--max-streams", maxStreams),
                Duration.ofSeconds(within(1, Integer.MAX_VALUE, "--idle-timeout", idleSeconds)));
        Listener listener = new Listener(options, new TerminalLog(terminal));
        OnInterrupt onInterrupt = new OnInterrupt(() -> stop(listener, terminal));
        try (onInterrupt;
                listener) {
            terminal.println("Listening on " + listener.address());
            terminal.note("Recordings go to " + dir + ". Ctrl-C closes them and stops.");
            listener.serve();
        }
        return ExitCode.DONE;
    }

    /** Ctrl-C is how this command is meant to end, so it gets our exit code and not the signal's. */
    private static void stop(Listener listener, Terminal terminal) {
        try {
            listener.close();
            Runtime.getRuntime().halt(ExitCode.DONE.number());
        } catch (IOException e) {
            terminal.error("cannot stop listening: " + e.getMessage());
        }
    }

    private static int within(int least, int most, String option, int value) {
        if (value < least || value > most) {
            throw new InputException(option + " is " + value + "; expected " + least + " to " + most);
        }
        return value;
    }

    private record TerminalLog(Terminal terminal) implements Listener.Log {
        @Override
        public void started(String stream, Path recording) {
            terminal.note("Recording " + stream + " to " + recording);
        }

        @Override
        public void finished(Path recording, @Nullable String whyIncomplete) {
            terminal.println("Recorded " + recording + (whyIncomplete == null ? "" : ", cut short: " + whyIncomplete));
        }

        @Override
        public void warn(String message) {
            terminal.warn(message);
        }
    }
}
