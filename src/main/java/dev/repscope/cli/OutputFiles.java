package dev.repscope.cli;

import dev.repscope.event.InputException;
import dev.repscope.report.OutputFolder;
import dev.repscope.report.OwnFiles;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * All that a command writes. No file is replaced until all are written. None is ever written over an input, nor without
 * {@code --force} over a file that RepScope did not write.
 */
final class OutputFiles implements AutoCloseable {
    /** The description of {@code --force}. */
    static final String FORCE = "Replace files that RepScope did not write. An input is never replaced.";

    /** The description of {@code --excel}. */
    static final String EXCEL = "Mark CSV files as UTF-8, so that Excel shows names in any script.";

    /** Follows the name of a file that is in the way. */
    static final String NOT_OURS =
            " exists, and is not a report of RepScope's; write to another place, or add --force to replace it";

    /** Follows the name of an output that is also an input. */
    static final String AN_INPUT = " is already an input of this run, and would be overwritten; write to another place";

    private final List<Path> inputs;
    private final boolean force;
    private final List<OutputFolder> folders = new ArrayList<>();
    private final Map<Path, OutputFolder> foldersOfFiles = new HashMap<>();
    private final List<Path> files = new ArrayList<>();
    private final OnInterrupt cleanUp = new OnInterrupt(this::discard);

    /** An input that is a folder protects every file in it that RepScope did not write. */
    OutputFiles(List<Path> inputs, boolean force) {
        this.inputs = List.copyOf(inputs);
        this.force = force;
    }

    /** A folder for a report. Call it before the long work, with the names that are known by then. */
    synchronized OutputFolder folder(Path path, List<String> names) throws IOException {
        OutputFolder folder = new OutputFolder(path, this::requireWritable);
        // The last made is the first removed, since it may lie in a folder that an earlier one created.
        folders.add(0, folder);
        folder.reserve(names);
        return folder;
    }

    /** A single file that the user has named, if any. Call it before the long work, and {@link #put} after. */
    void reserve(@Nullable Path file) throws IOException {
        if (file == null) {
            return;
        }
        requireWritable(file);
        for (Path other : files) {
            if (areSame(file, other)) {
                throw new InputException(file + " is already an output of this run, and would be overwritten");
            }
        }
        files.add(file);
        // A device, a pipe or a link is written through, and not replaced.
        if (!Files.isSymbolicLink(file) && (Files.isRegularFile(file) || !Files.exists(file))) {
            foldersOfFiles.put(
                    file, folder(Objects.requireNonNull(file.toAbsolutePath().getParent()), List.of()));
        }
    }

    /** Does nothing if no file was asked for. */
    void put(@Nullable Path file, byte[] content) throws IOException {
        if (file == null) {
            return;
        }
        try (OutputStream out = open(file)) {
            out.write(content);
        }
    }

    /** In place of {@link #put}, for content too large to hold. */
    OutputStream open(Path file) throws IOException {
        OutputFolder folder = foldersOfFiles.get(file);
        return folder == null
                ? OutputFolder.naming(file, Files.newOutputStream(file))
                : folder.open(file.getFileName().toString());
    }

    void commit() throws IOException {
        for (OutputFolder folder : folders) {
            folder.commit();
        }
    }

    @Override
    public void close() {
        discard();
        cleanUp.close();
    }

    private synchronized void discard() {
        folders.forEach(OutputFolder::close);
    }

    private void requireWritable(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new InputException(file + " is a folder; expected the name of a file to write");
        }
        if (!Files.isRegularFile(file)) {
            return;
        }
        boolean ours = OwnFiles.includes(file);
        for (Path input : inputs) {
            boolean inside = Files.isDirectory(input) && file.toRealPath().startsWith(input.toRealPath());
            if (areSame(file, input) || (inside && !ours)) {
                throw new InputException(file + AN_INPUT);
            }
        }
        if (!ours && !force) {
            throw new InputException(file + NOT_OURS);
        }
    }

    private static boolean areSame(Path file, Path other) throws IOException {
        return (Files.exists(file) && Files.exists(other))
                ? Files.isSameFile(file, other)
                : file.toAbsolutePath()
                        .normalize()
                        .equals(other.toAbsolutePath().normalize());
    }
}
