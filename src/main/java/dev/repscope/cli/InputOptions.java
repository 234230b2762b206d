package dev.repscope.cli;

import dev.repscope.event.Session;
import dev.repscope.recording.Recording;
import dev.repscope.recording.RecordingWriter;
import dev.repscope.recording.StorageException;
import dev.repscope.replayfile.ReplayImporter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that takes an INPUT, and the one way to open it. */
final class InputOptions {
    /** The description of an INPUT parameter. */
    static final String INPUT = "A recording, a capture file (plain or gzip; - for standard input) or a .replay.";

    @Option(
            names = "--all-players",
            description = "For a .replay from a client: model every player who has a pawn, bots included.")
    boolean allPlayers;

    @Option(names = "--player-names", description = "For a .replay: show players' names, not just their PlayerIds.")
    boolean playerNames;

    @Option(names = "--no-interpolate", description = "For a .replay: add no moves between its samples.")
    boolean noInterpolate;

    @Option(
            names = "--tick-rate",
            paramLabel = "HZ",
            description = "For a .replay: the server's NetServerMaxTickRate (default: 30).")
    @Nullable
    Double tickRateHz;

    /** Opens INPUT as a recording. Anything else is first written to a temporary one, which closing removes. */
    Input open(String argument, Terminal terminal) throws IOException {
        try (MatchInput match = identify(argument, terminal)) {
            if (match instanceof MatchInput.Recorded recorded) {
                return new Input(Recording.open(recorded.folder()), argument, null);
            }
            TemporaryFolder temporary = new TemporaryFolder();
            try {
                return new Input(record(match, temporary.path(), terminal), argument, temporary);
            } catch (RuntimeException | Error e) {
                temporary.close();
                throw e;
            }
        }
    }

    /** Finds out what INPUT is, without yet reading it through. */
    MatchInput identify(String argument, Terminal terminal) throws IOException {
        MatchInput match = Matches.identify(argument, this, terminal);
        boolean replayOptionGiven = allPlayers || playerNames || noInterpolate || tickRateHz != null;
        if (replayOptionGiven && !(match instanceof MatchInput.Replay)) {
            terminal.warn(
                    "--all-players, --player-names, --no-interpolate and --tick-rate apply only to a .replay, and "
                            + argument + " is not one");
        }
        return match;
    }

    /** The options that another command needs to read INPUT in the same way. */
    List<String> arguments() {
        List<String> words = new ArrayList<>();
        words.addAll(allPlayers ? List.of("--all-players") : List.of());
        words.addAll(playerNames ? List.of("--player-names") : List.of());
        words.addAll(noInterpolate ? List.of("--no-interpolate") : List.of());
        words.addAll(tickRateHz != null ? List.of("--tick-rate", tickRateHz.toString()) : List.of());
        return words;
    }

    ReplayImporter importer(Path replay, Terminal terminal) {
        double rateHz = Objects.requireNonNullElse(tickRateHz, Session.DEFAULT_TICK_RATE_HZ);
        return new ReplayImporter(
                replay, new ReplayImporter.Options(allPlayers, playerNames, !noInterpolate, rateHz), terminal::warn);
    }

    private static Recording record(MatchInput match, Path folder, Terminal terminal) {
        try (RecordingWriter writer = RecordingWriter.create(folder, false);
                Progress progress = terminal.progress("Reading")) {
            match.recordInto(writer, progress);
        } catch (StorageException e) {
            throw TemporaryFolder.explain(e);
        }
        return Recording.open(folder);
    }
}
