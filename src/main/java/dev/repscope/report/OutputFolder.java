package dev.repscope.report;

import dev.repscope.event.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Writes a run's files beside their final places and moves them in only when all are done, so that a failed run leaves
 * the previous report whole. It replaces files of the same names, and touches nothing else in the folder.
 */
public final class OutputFolder implements AutoCloseable {
    private final Path folder;
    private final Path staging;
    private final List<Path> createdFolders = new ArrayList<>();
    private final Set<String> names = new LinkedHashSet<>();

    public OutputFolder(Path folder) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new NotDirectoryException(folder.toString());
        }
        this.folder = folder;
        for (Path missing = folder.toAbsolutePath();
                missing != null && Files.notExists(missing);
                missing = missing.getParent()) {
            createdFolders.add(missing);
        }
        if (!createdFolders.isEmpty()) {
            Files.createDirectories(folder);
        }
        this.staging = Files.createTempDirectory(folder, ".repscope-unfinished-");
    }

    /** Where to write the file that {@link #commit} will put in the folder under this name. */
    public synchronized Path stage(String name) {
        if (Files.isDirectory(pathOf(name))) {
            throw new InputException(pathOf(name) + " is a folder, and a file of that name is to be written");
        }
        names.add(name);
        return staging.resolve(name);
    }

    /** Where a file will be once committed. */
    public Path pathOf(String name) {
        return folder.resolve(name);
    }

    public synchronized void commit() throws IOException {
        List<String> written = names.stream()
                .filter(name -> Files.exists(staging.resolve(name)))
                .toList();
        List<String> setAside = new ArrayList<>();
        try {
            // Windows will not move a file that a spreadsheet has open. Better to find that out before any is replaced.
            for (String name : written) {
                if (Files.exists(pathOf(name))) {
                    Files.move(pathOf(name), previous(name));
                    setAside.add(name);
                }
            }
            for (String name : written) {
                Files.move(staging.resolve(name), pathOf(name));
            }
        } catch (IOException e) {
            for (String name : setAside) {
                Files.move(previous(name), pathOf(name), StandardCopyOption.REPLACE_EXISTING);
            }
            throw e;
        }
        for (String name : setAside) {
            Files.delete(previous(name));
        }
        createdFolders.clear();
    }

    /** Removes what was not committed. Safe to call twice, and from a shutdown hook. */
    @Override
    public synchronized void close() {
        names.forEach(name -> staging.resolve(name).toFile().delete());
        staging.toFile().delete();
        createdFolders.forEach(created -> created.toFile().delete());
    }

    private Path previous(String name) {
        return staging.resolve(name + ".previous");
    }
}
