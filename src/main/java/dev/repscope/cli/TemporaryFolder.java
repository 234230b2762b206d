package dev.repscope.cli;

import dev.repscope.event.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** A private folder that goes away when it is closed, or when the process is interrupted. */
final class TemporaryFolder implements AutoCloseable {
    private final Path path;
    private final OnInterrupt onInterrupt;

    TemporaryFolder() {
        try {
            path = Files.createTempDirectory("repscope-");
        } catch (IOException e) {
            throw new InputException(
                    "cannot write to the temporary folder " + System.getProperty("java.io.tmpdir")
                            + "; choose another with REPSCOPE_OPTS=-Djava.io.tmpdir=DIR",
                    e);
        }
        onInterrupt = new OnInterrupt(() -> delete(path.toFile()));
    }

    Path path() {
        return path;
    }

    @Override
    public void close() {
        delete(path.toFile());
        onInterrupt.close();
    }

    private static void delete(File file) {
        for (File child : Objects.requireNonNullElse(file.listFiles(), new File[0])) {
            delete(child);
        }
        // Windows refuses while the file is mapped, which is no reason to fail work that is done.
        file.delete();
    }
}
