package dev.repscope.cli;

import dev.repscope.analysis.Roster;
import dev.repscope.analysis.Run;
import dev.repscope.event.InputException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The option that limits the counting to some players. */
final class ConnectionOptions {
    @Option(
            names = "--connection",
            paramLabel = "C",
            description = "Count only this connection, by id or name. Repeat it for more. All are replayed anyway.")
    List<String> wanted = new ArrayList<>();

    /** Reads the match through for its names, so that a wrong one is refused before the long work. */
    Run limit(Run run, Input match) {
        if (wanted.isEmpty()) {
            return run;
        }
        if (run.sampleSize() != Run.NO_SAMPLE) {
            throw new InputException(
                    "--connection counts the players that you name, and --sample draws its own; give one of the two");
        }
        Roster roster = new Roster();
        Run bound = match.bind(run);
        roster.read(match.recording(), bound);
        return bound.counting(roster.only(wanted, run.window()));
    }
}
