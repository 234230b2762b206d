package dev.repscope.cli;

import java.io.IOException;
import picocli.CommandLine.Command;

/**
 * A command of {@code repscope}. It carries a {@link Command} whose {@code footer} lines are its examples, and is
 * listed in {@link RepScope}. It throws what goes wrong, and {@link Faults} tells the user.
 */
interface Subcommand {
    ExitCode run(Terminal terminal) throws IOException;
}
