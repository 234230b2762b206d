package dev.repscope.recording;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The folder that a new recording is going into. If it already holds one, the new one is written in a subfolder and
 * takes its place only when finished. No file but a recording's own is ever replaced or deleted.
 */
final class RecordingFolder {
    static final String QUEUE = "19700101F.cq4";
    static final String METADATA = "metadata.cq4t";
    static final String MANIFEST = "repscope-recording.txt";

    static final List<String> FILES = List.of(QUEUE, METADATA, MANIFEST);

    /** Room for an index that may follow the last document, and for the zeros that tell a tailer to stop. */
    private static final int TAIL_BYTES = 4_096;

    private final Path target;
    private final Path working;
    private final List<Path> createdDeepestFirst;
    private final Manifest manifest;

    private RecordingFolder(Path target, Path working) throws IOException {
        this.target = target;
        this.working = working;
        createdDeepestFirst = new ArrayList<>();
        for (Path path = working.toAbsolutePath(); path != null && Files.notExists(path); path = path.getParent()) {
            createdDeepestFirst.add(path);
        }
        try {
            if (!Files.isDirectory(working)) {
                Files.createDirectories(working);
            }
            manifest = Manifest.create(working);
        } catch (IOException e) {
            removeCreatedFolders();
            throw e;
        }
    }

    static boolean holdsRecording(Path folder) {
        return Files.isRegularFile(folder.resolve(MANIFEST)) || Files.isRegularFile(folder.resolve(QUEUE));
    }

    static RecordingFolder claim(Path target, boolean force) throws IOException {
        if (Files.exists(target) && !Files.isDirectory(target)) {
            throw new StorageException(target + " is a file; a recording needs a new or empty folder");
        }
        if (!Files.exists(target) || isEmpty(target)) {
            return new RecordingFolder(target, target);
        }
        if (!holdsRecording(target)) {
            throw new StorageException(target + " is not empty and is not a recording, so nothing in it is replaced"
                    + (force ? ", even with --force" : "") + "; choose a new or empty folder");
        }
        if (!force) {
            throw new StorageException(
                    target + " already holds a recording; choose another folder, or replace it with --force");
        }
        Replacement replacement = new Replacement(target);
        if (Manifest.isLocked(target) || Manifest.isLocked(replacement.folder())) {
            throw new StorageException(target + " is still being written by another recorder; choose another folder");
        }
        replacement.clearLeftovers();
        return new RecordingFolder(target, replacement.folder());
    }

    /** Whether a recording written to {@code target} would replace this file or folder. */
    static boolean wouldReplace(Path target, Path input) throws IOException {
        Stream<Path> replaced = Stream.of(target, new Replacement(target).folder())
                .flatMap(folder ->
                        Stream.concat(Stream.of(folder), FILES.stream().map(folder::resolve)));
        for (Path path : replaced.filter(Files::exists).toList()) {
            if (Files.isSameFile(path, input)) {
                return true;
            }
        }
        return false;
    }

    Path target() {
        return target;
    }

    /** Where the queue is written. */
    Path working() {
        return working;
    }

    boolean replacesAnother() {
        return !working.equals(target);
    }

    /** Seals the closed queue. */
    void seal(long endOffset) throws IOException {
        try (FileChannel queue = FileChannel.open(working.resolve(QUEUE), StandardOpenOption.WRITE)) {
            trim(queue, endOffset + TAIL_BYTES);
            if (replacesAnother()) {
                // Synced before it replaces the old one, or a power cut could lose both.
                queue.force(false);
            }
        }
        manifest.seal(working);
        manifest.close();
    }

    /** Puts the sealed recording in its place. */
    void publish() {
        if (replacesAnother()) {
            new Replacement(target).install();
        }
    }

    /** Leaves the files as they are, unsealed. */
    void release() throws IOException {
        manifest.close();
    }

    /** Leaves the disk as it was found. */
    void discard() throws IOException {
        manifest.close();
        deleteFiles(working);
        removeCreatedFolders();
    }

    /** Chronicle grows the file by whole blocks, and a copy or an archive would fill in the unused part. */
    private static void trim(FileChannel queue, long bytes) {
        try {
            queue.truncate(bytes);
        } catch (IOException stillMapped) {
            // Windows refuses while another program maps the file. The recording is then just longer.
        }
    }

    private void removeCreatedFolders() throws IOException {
        for (Path folder : createdDeepestFirst) {
            if (Files.isDirectory(folder) && isEmpty(folder)) {
                Files.delete(folder);
            }
        }
    }

    private static void deleteFiles(Path folder) throws IOException {
        for (String name : FILES) {
            Files.deleteIfExists(folder.resolve(name));
        }
    }

    private static boolean isEmpty(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.findAny().isEmpty();
        }
    }
}
