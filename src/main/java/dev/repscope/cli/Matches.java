package dev.repscope.cli;

import dev.repscope.capture.CaptureReader;
import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import dev.repscope.recording.Recording;
import dev.repscope.replayfile.ReplayImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Tells the forms of INPUT apart by their content. */
final class Matches {
    static final String STANDARD_INPUT = "-";

    private static final int FOLDERS_OFFERED = 5;

    private Matches() {}

    static MatchInput identify(String argument, InputOptions options, Terminal terminal) throws IOException {
        if (argument.equals(STANDARD_INPUT)) {
            return identify(InputFile.standardInput(terminal), options, terminal);
        }
        Path path = Path.of(argument);
        if (Recording.isRecording(path)) {
            return new MatchInput.Recorded(path);
        }
        if (Files.isDirectory(path)) {
            throw new InputException(path + " is a folder, but not a recording" + recordingsIn(path));
        }
        if (Names.fold(argument).matches("(?s).*\\.cq4t?")) {
            throw new InputException(path + " is one file of a recording; give the folder that holds it");
        }
        return identify(InputFile.of(path), options, terminal);
    }

    private static MatchInput identify(InputFile file, InputOptions options, Terminal terminal) throws IOException {
        byte[] head = file.head();
        // The importer knows best what is wrong with a file that only its name calls a replay.
        boolean namedAsReplay = Names.fold(file.name()).matches("(?s).*\\.(replay|vrf)");
        if (!ReplayImporter.hasMagic(head) && (!namedAsReplay || CaptureReader.couldStartWith(head))) {
            return new MatchInput.Capture(file, terminal);
        }
        try (file) {
            Path path = file.path();
            if (path != null) {
                return new MatchInput.Replay(options.importer(path, terminal), null);
            }
            // The importer reads its file more than once.
            TemporaryFolder folder = new TemporaryFolder();
            Path copy = folder.path().resolve("piped.replay");
            file.copyTo(copy);
            return new MatchInput.Replay(options.importer(copy, terminal), folder);
        }
    }

    private static String recordingsIn(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            List<String> recordings = children.filter(Recording::isRecording)
                    .map(Path::toString)
                    .sorted()
                    .limit(FOLDERS_OFFERED)
                    .toList();
            return recordings.isEmpty() ? "" : "; give one of those in it, such as " + String.join(", ", recordings);
        }
    }
}
