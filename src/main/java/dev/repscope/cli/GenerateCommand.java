package dev.repscope.cli;

import static java.util.stream.Collectors.joining;

import dev.repscope.event.EventSource;
import dev.repscope.event.ForwardingSink;
import dev.repscope.event.InputException;
import dev.repscope.event.Session;
import dev.repscope.recording.Recording;
import dev.repscope.recording.RecordingWriter;
import dev.repscope.scenario.Scenario;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "generate",
        description = "Writes a recording of a simulated match.",
        footer = {"repscope generate arena -o arena", "repscope generate royale -o royale --seconds 60 --seed 7"})
final class GenerateCommand implements Subcommand {
    @Parameters(
            paramLabel = "SCENARIO",
            description =
                    "arena (the demo), royale (100 players on a large map), crowd (everyone in range of"
                            + " everyone), lab (a published measurement) or systems (another, of all three replication systems).")
    String scenarioName = "";

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "RECORDING",
            description = "The recording to write (required).")
    Path output = Path.of("");

    @Option(
            names = "--seconds",
            paramLabel = "N",
            converter = TimeConverter.class,
            description = "The match's length (default: the scenario's own).")
    @Nullable
    Double seconds;

    @Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same match (default: 1).")
    long seed = Scenario.DEFAULT_SEED;

    @Option(
            names = "--players",
            paramLabel = "N",
            description = "How many play arena, royale or crowd (default: the scenario's own).")
    @Nullable
    Integer players;

    @Option(names = "--force", description = "Replace a recording that is already there. Nothing else is replaced.")
    boolean force;

    @Override
    public ExitCode run(Terminal terminal) {
        Scenario scenario = scenario();
        double lengthSeconds = seconds != null ? seconds : scenario.defaultSeconds();
        write(
                players == null ? scenario.source(lengthSeconds, seed) : scenario.source(lengthSeconds, seed, players),
                lengthSeconds,
                terminal);
        try (Recording recording = Recording.open(output)) {
            Contents contents = Contents.of(recording, terminal);
            terminal.println("Generated " + output + ": " + contents.inBrief());
            return contents.extent().exitCode(terminal);
        }
    }

    private Scenario scenario() {
        for (Scenario scenario : Scenario.values()) {
            if (scenario.label().equalsIgnoreCase(scenarioName)) {
                return scenario;
            }
        }
        String labels = Arrays.stream(Scenario.values()).map(Scenario::label).collect(joining(", "));
        throw new InputException("unknown scenario \"" + scenarioName + "\"; expected one of " + labels);
    }

    /** A match can be generated again, so a run that fails or is stopped leaves nothing behind. */
    private void write(EventSource match, double lengthSeconds, Terminal terminal) {
        RecordingWriter writer = RecordingWriter.create(output, force);
        OnInterrupt onInterrupt = new OnInterrupt(writer::abort);
        try (onInterrupt;
                Progress progress = terminal.progress("Generating")) {
            match.playInto(new ForwardingSink(writer) {
                @Override
                public void tickNumber(long number) {
                    progress.update(number / (lengthSeconds * Session.DEFAULT_TICK_RATE_HZ));
                    super.tickNumber(number);
                }
            });
        } catch (RuntimeException | Error e) {
            writer.abort();
            throw e;
        }
    }
}
