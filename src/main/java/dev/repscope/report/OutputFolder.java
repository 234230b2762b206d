package dev.repscope.report;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.output.ProxyOutputStream;

/**
 * Writes a run's files beside their final places and moves them in only when all are done, so that a failed run leaves
 * the previous report whole. It touches nothing else in the folder.
 */
public final class OutputFolder implements AutoCloseable {
    /** Throws if a file must not be written. */
    @FunctionalInterface
    public interface WriteGuard {
        void requireWritable(Path file) throws IOException;
    }

    private final WriteGuard guard;
    private final Path folder;
    private final Staging staging;
    private final List<Path> createdFolders = new ArrayList<>();
    private final Set<String> names = new LinkedHashSet<>();

    public OutputFolder(Path folder, WriteGuard guard) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new NotDirectoryException(folder.toString());
        }
        this.folder = folder;
        this.guard = guard;
        for (Path missing = folder.toAbsolutePath();
                missing != null && Files.notExists(missing);
                missing = missing.getParent()) {
            createdFolders.add(missing);
        }
        if (!createdFolders.isEmpty()) {
            Files.createDirectories(folder);
        }
        this.staging = new Staging(folder);
    }

    /** Finds out before the long work whether these may be written. */
    public synchronized void reserve(Collection<String> fileNames) throws IOException {
        for (String name : fileNames) {
            guard.requireWritable(pathOf(name));
            names.add(name);
        }
    }

    /** The file that {@link #commit} will put in the folder. A fault in writing it, such as a full disk, names it. */
    public OutputStream open(String name) throws IOException {
        reserve(List.of(name));
        return naming(pathOf(name), Files.newOutputStream(staging.resolve(name)));
    }

    public void write(String name, byte[] content) throws IOException {
        try (OutputStream out = open(name)) {
            out.write(content);
        }
    }

    /** The JDK says "No space left on device" without saying where. */
    public static OutputStream naming(Path file, OutputStream out) {
        return new ProxyOutputStream(out) {
            @Override
            protected void handleIOException(IOException fault) throws IOException {
                throw new FileSystemException(file.toString(), null, fault.getMessage());
            }
        };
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
        staging.close();
        createdFolders.forEach(created -> created.toFile().delete());
    }

    private Path previous(String name) {
        return staging.resolve(name + ".previous");
    }
}
