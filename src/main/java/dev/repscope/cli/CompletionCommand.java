package dev.repscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Prints a script that completes commands and options in bash and zsh.",
        footer = "source <(repscope completion)")
final class CompletionCommand implements Subcommand {
    @Override
    public ExitCode run(Terminal terminal) throws IOException {
        terminal.out()
                .write(AutoComplete.bash("repscope", RepScope.commandLine()).getBytes(UTF_8));
        return ExitCode.DONE;
    }
}
