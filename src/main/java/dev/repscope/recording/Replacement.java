package dev.repscope.recording;

import static dev.repscope.recording.RecordingFolder.MANIFEST;
import static dev.repscope.recording.RecordingFolder.METADATA;
import static dev.repscope.recording.RecordingFolder.QUEUE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The subfolder in which a new recording waits to take the place of an old one. A failure loses neither. */
final class Replacement {
    private static final String FOLDER = ".repscope-replacement";
    private static final String KEPT = "new-recording";
    private static final String OLD = ".old";
    private static final List<String> SIDE_FILES = List.of(METADATA, MANIFEST);

    private record FileMove(Path from, Path to) {}

    private final Path target;
    private final Path folder;

    Replacement(Path target) {
        this.target = target;
        this.folder = target.resolve(FOLDER);
    }

    Path folder() {
        return folder;
    }

    /** Clears what a killed run left behind, unless that is a finished recording. */
    void clearLeftovers() throws IOException {
        if (Manifest.findFault(folder, Manifest.read(folder)) == null) {
            keep();
        } else {
            delete();
        }
    }

    /** Moves the sealed recording into the target, or else throws a {@link StorageException} that says where it is. */
    void install() {
        Deque<FileMove> done = new ArrayDeque<>();
        try {
            for (String name : SIDE_FILES) {
                if (Files.isRegularFile(target.resolve(name))) {
                    done.push(move(target.resolve(name), folder.resolve(name + OLD)));
                }
                done.push(move(folder.resolve(name), target.resolve(name)));
            }
            // The queue holds the whole match, so its move cannot be undone and comes last.
            move(folder.resolve(QUEUE), target.resolve(QUEUE));
        } catch (IOException e) {
            throw StorageException.writing(target, e).and("the new recording is kept in " + undo(done));
        }
        try {
            delete();
        } catch (IOException e) {
            // The recording is in place, and the next replacement clears the rest.
        }
    }

    /** Returns where the new recording then is. */
    private Path undo(Deque<FileMove> done) {
        try {
            for (FileMove step : done) {
                move(step.to(), step.from());
            }
            return keep();
        } catch (IOException e) {
            return folder;
        }
    }

    /** Gives the folder a visible name that no later run clears. */
    private Path keep() throws IOException {
        Path kept = target.resolve(KEPT);
        for (int number = 2; Files.exists(kept); number++) {
            kept = target.resolve(KEPT + "-" + number);
        }
        return Files.move(folder, kept);
    }

    private void delete() throws IOException {
        for (String name : RecordingFolder.FILES) {
            Files.deleteIfExists(folder.resolve(name));
            Files.deleteIfExists(folder.resolve(name + OLD));
        }
        Files.deleteIfExists(folder);
    }

    private static FileMove move(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
        return new FileMove(from, to);
    }
}
