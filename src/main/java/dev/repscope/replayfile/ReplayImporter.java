package dev.repscope.replayfile;

import dev.repscope.event.EventSink;
import dev.repscope.event.EventSource;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.InputException;
import dev.repscope.event.Limits;
import dev.repscope.event.Session;
import dev.repscope.replayfile.evidence.ClientEvidence;
import dev.repscope.replayfile.format.ReadTotals;
import dev.repscope.replayfile.format.ReplayFile;
import dev.repscope.replayfile.format.ReplayHeader;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Plays an Unreal {@code .replay} as the events of a match.
 *
 * <p>Classes, vector scales and players are known only at the end of a replay, and the session must state them first.
 * So the file is read four times, which keeps memory in proportion to its actors and not to its length.
 */
public final class ReplayImporter implements EventSource {
    /**
     * How to read a replay.
     *
     * @param allPlayers also model everyone else who has a pawn, bots included
     * @param playerNames name connections as their players are named, and not by PlayerId
     * @param interpolate make up the moves between two samples
     * @param tickRateHz the server's tick rate, which a replay does not hold
     */
    public record Options(boolean allPlayers, boolean playerNames, boolean interpolate, double tickRateHz) {
        public static final Options DEFAULT = new Options(false, false, true, Session.DEFAULT_TICK_RATE_HZ);

        public Options {
            if (!(tickRateHz >= Limits.MIN_TICK_RATE_HZ && tickRateHz <= Limits.MAX_TICK_RATE_HZ)) {
                throw new InputException("the tick rate is " + tickRateHz + "; expected a number from "
                        + Limits.MIN_TICK_RATE_HZ + " to " + Limits.MAX_TICK_RATE_HZ);
            }
        }
    }

    private final Path file;
    private final Options options;
    private final Consumer<String> warnings;

    public ReplayImporter(Path file, Options options, Consumer<String> warnings) {
        this.file = file;
        this.options = options;
        this.warnings = warnings;
    }

    /** Whether a file that starts with these bytes is an Unreal replay. */
    public static boolean hasMagic(byte[] firstBytes) {
        return ReplayFile.hasMagic(firstBytes);
    }

    @Override
    public void playInto(EventSink sink) {
        try (FileChannel channel = FileChannel.open(file)) {
            play(new ReplayFile(channel), sink);
        } catch (NoSuchFileException e) {
            throw new InputException(file + ": no such file", e);
        } catch (AccessDeniedException e) {
            throw new InputException(file + ": no permission to read it", e);
        } catch (IOException e) {
            throw new InputException(file + ": cannot be read: " + e.getMessage(), e);
        } catch (InputException e) {
            throw e.at(file.toString());
        }
    }

    private void play(ReplayFile replay, EventSink sink) throws IOException {
        ActorCatalog catalog = new ActorCatalog(ObjectClasses.find(replay), replay.exports());
        Survey survey = new Survey(replay.header().networkVersion());
        ActorDecoder decoder = new ActorDecoder(catalog, survey);
        ReadTotals totals = replay.read(decoder);
        SurveyedReplay match = survey.conclude(catalog, replay, options);

        // The session states what will be made up, left out and learned, so a dry run comes first.
        ClientEvidence evidence = new ClientEvidence(
                match.recordingConnections(),
                options.tickRateHz(),
                match.version().recordsDormancy());
        boolean hasEvidence = !match.recordingConnections().isEmpty();
        ImportTally tally = translate(replay, match, totals, hasEvidence ? evidence.learner() : new IgnoringSink());
        SourceNotes notes =
                new SourceNotes(replay, totals, match, survey, tally, decoder.sharedMovementCalls(), evidence, options);
        notes.warnings().forEach(warnings);

        sink.session(new Session(matchName(), options.tickRateHz(), settingsIn(replay.header()), null, notes.source()));
        translate(replay, match, totals, hasEvidence ? evidence.relevancyFilter(sink) : sink);
    }

    private ImportTally translate(ReplayFile replay, SurveyedReplay match, ReadTotals totals, EventSink sink)
            throws IOException {
        match.declarations().forEach(sink::declareClass);
        Translator translator = new Translator(match, options, sink);
        replay.read(new ActorDecoder(match.catalog(), translator));
        String fault = totals.fault();
        translator.finish(fault == null);
        sink.end(fault == null, fault);
        return translator.tally();
    }

    /** A game may put a version of its own in the header, which says nothing of the engine's rules. */
    private static Map<String, String> settingsIn(ReplayHeader header) {
        String engine = header.engine();
        return engine != null && engine.matches("[45]\\..*")
                ? Map.of("Engine", engine.substring(0, engine.lastIndexOf('.')))
                : Map.of();
    }

    private String matchName() {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)\\.replay$", "");
    }
}
