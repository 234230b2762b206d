package dev.repscope.cli;

import dev.repscope.capture.CaptureWriter;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Prints a match as capture text, which records back to the same match.",
        footer = "repscope export match > match.jsonl")
final class ExportCommand implements Subcommand {
    @Parameters(paramLabel = "INPUT", description = InputOptions.INPUT)
    String input = "";

    @Mixin
    final InputOptions inputOptions = new InputOptions();

    @Override
    public ExitCode run(Terminal terminal) throws IOException {
        try (Input opened = inputOptions.open(input, terminal)) {
            Extent extent = new Extent(new CaptureWriter(terminal.out()));
            opened.recording().playInto(extent);
            return extent.exitCode(terminal);
        }
    }
}
