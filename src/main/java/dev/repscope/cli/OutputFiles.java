package dev.repscope.cli;

import dev.repscope.event.InputException;
import dev.repscope.report.OutputFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Single files that the user has named, wherever they are. None is replaced until all are written. */
final class OutputFiles implements AutoCloseable {
    private final List<OutputFolder> folders = new ArrayList<>();
    private final Map<Path, Path> places = new HashMap<>();
    private final OnInterrupt cleanUp = new OnInterrupt(this::discard);

    /** Refuses a file that is named twice, is one of the run's {@code inputs} or cannot be written. */
    OutputFiles(List<Path> files, List<Path> inputs) throws IOException {
        try {
            List<Path> taken = new ArrayList<>(inputs);
            for (Path file : files) {
                requireNoneIs(file, taken);
                taken.add(file);
                places.put(file, stage(file));
            }
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Does nothing if no file was asked for. */
    void put(@Nullable Path file, byte[] content) throws IOException {
        if (file != null) {
            Files.write(Objects.requireNonNull(places.get(file)), content);
        }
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

    /** A device, a pipe or a link is written through, and not replaced. */
    private synchronized Path stage(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new InputException(file + " is a folder; expected the name of a file to write");
        }
        if (Files.isSymbolicLink(file) || (Files.exists(file) && !Files.isRegularFile(file))) {
            return file;
        }
        Path absolute = file.toAbsolutePath();
        OutputFolder folder = new OutputFolder(Objects.requireNonNull(absolute.getParent()));
        // The last made is the first removed, since it may lie in a folder that an earlier one created.
        folders.add(0, folder);
        return folder.stage(absolute.getFileName().toString());
    }

    private synchronized void discard() {
        folders.forEach(OutputFolder::close);
    }

    private static void requireNoneIs(Path file, List<Path> taken) throws IOException {
        for (Path other : taken) {
            boolean same = (Files.exists(file) && Files.exists(other))
                    ? Files.isSameFile(file, other)
                    : file.toAbsolutePath()
                            .normalize()
                            .equals(other.toAbsolutePath().normalize());
            if (same) {
                throw new InputException(
                        file + " is already an input or an output of this run, and would be overwritten");
            }
        }
    }
}
