package dev.repscope.cli;

import dev.repscope.event.InputException;
import dev.repscope.recording.Recording;
import dev.repscope.recording.RecordingWriter;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "record",
        description = "Writes a recording from a capture or a .replay, or from running servers.",
        footer = {"repscope record Match.replay -o match", "repscope record --listen 7788 -o playtest"})
final class RecordCommand implements Subcommand {
    @Parameters(arity = "0..1", paramLabel = "INPUT", description = InputOptions.INPUT)
    @Nullable
    String input;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The recording to write (required). With --listen, the folder that gets one for each stream.")
    Path output = Path.of("");

    @Option(names = "--force", description = "Replace a recording that is already there. Nothing else is replaced.")
    boolean force;

    @Mixin
    final Listening listening = new Listening();

    @Mixin
    final InputOptions inputOptions = new InputOptions();

    @Override
    public ExitCode run(Terminal terminal) throws IOException {
        if (listening.isAskedFor() == (input != null)) {
            throw new InputException("record takes either an INPUT or --listen PORT; see 'repscope record --help'");
        }
        if (input == null) {
            return listening.recordInto(output, terminal);
        }
        try (MatchInput match = inputOptions.identify(input, terminal)) {
            if (!input.equals(Matches.STANDARD_INPUT) && RecordingWriter.wouldReplace(output, Path.of(input))) {
                throw new InputException(input + " is the input, and recording to " + output
                        + " would replace it; choose another folder");
            }
            write(match, terminal);
        }
        try (Recording recording = Recording.open(output)) {
            Contents contents = Contents.of(recording, terminal);
            terminal.println("Recorded " + output + ": " + contents.inBrief());
            return contents.extent().exitCode(terminal);
        }
    }

    private void write(MatchInput match, Terminal terminal) {
        // A failed run leaves no trace, unless its whole ticks exist nowhere else and take no recording's place.
        boolean keepsPart = !match.canBeReadAgain() && !Recording.isRecording(output);
        RecordingWriter writer = RecordingWriter.create(output, force);
        OnInterrupt onInterrupt = new OnInterrupt(() -> giveUp(writer, keepsPart, "the recorder was stopped"));
        try (onInterrupt;
                Progress progress = terminal.progress("Recording")) {
            match.recordInto(writer, progress);
        } catch (RuntimeException | Error e) {
            giveUp(writer, keepsPart, String.valueOf(e.getMessage()));
            if (keepsPart && Recording.isRecording(output)) {
                terminal.warn("the whole ticks that came before the fault are kept in " + output);
            }
            throw e;
        }
    }

    private static void giveUp(RecordingWriter writer, boolean keepsPart, String reason) {
        if (keepsPart) {
            writer.cutShort(reason);
        } else {
            writer.abort();
        }
    }
}
