package dev.repscope.cli;

import dev.repscope.capture.CaptureWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Prints a match as capture text, which records back to the same match.",
        footer = "repscope export match -o match.jsonl")
final class ExportCommand implements Subcommand {
    @Parameters(paramLabel = "INPUT", description = InputOptions.INPUT)
    String input = "";

    /** A redirection is not enough: Windows PowerShell re-encodes what passes through one. */
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Where to write (default: standard output).")
    @Nullable
    Path output;

    @Option(names = "--force", description = "Let -o replace a file. An input is never replaced.")
    boolean force;

    @Mixin
    final InputOptions inputOptions = new InputOptions();

    @Override
    public ExitCode run(Terminal terminal) throws IOException {
        if (output == null) {
            return export(terminal.out(), terminal);
        }
        try (OutputFiles files = new OutputFiles(List.of(Path.of(input)), force)) {
            files.reserve(output);
            ExitCode exitCode;
            try (OutputStream out = files.open(output)) {
                exitCode = export(out, terminal);
            }
            files.commit();
            return exitCode;
        }
    }

    private ExitCode export(OutputStream out, Terminal terminal) throws IOException {
        try (Input opened = inputOptions.open(input, terminal)) {
            Extent extent = new Extent(new CaptureWriter(out));
            opened.recording().playInto(extent);
            return extent.exitCode(terminal);
        }
    }
}
