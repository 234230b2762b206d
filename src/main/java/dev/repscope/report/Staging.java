package dev.repscope.report;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Random;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/** The hidden subfolder in which files wait. The process holds a lock there, so a later run can clear a killed one's. */
final class Staging implements AutoCloseable {
    private static final String PREFIX = ".repscope-unfinished-";
    private static final String LOCK = ".lock";

    /** On Unix, closing any channel to a file drops the process's lock on it, so its own must not be probed. */
    private static final String OF_THIS_PROCESS = PREFIX + Integer.toHexString(new Random().nextInt()) + "-";

    private final Path folder;
    private final FileChannel lock;

    Staging(Path parent) throws IOException {
        clearAbandoned(parent);
        folder = Files.createTempDirectory(parent, OF_THIS_PROCESS);
        lock = FileChannel.open(folder.resolve(LOCK), CREATE_NEW, WRITE);
        try {
            // The file stays empty until it is locked, so that no other run takes a new folder for an abandoned one.
            lock.lock();
            lock.write(ByteBuffer.allocate(1));
        } catch (IOException noLocksOnThisFileSystem) {
            // The folder still works, and no other run will clear it.
        }
    }

    Path resolve(String name) {
        return folder.resolve(name);
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(lock);
        FileUtils.deleteQuietly(folder.toFile());
    }

    private static void clearAbandoned(Path parent) {
        for (String name :
                Objects.requireNonNullElse(parent.toAbsolutePath().toFile().list(), new String[0])) {
            if (name.startsWith(PREFIX) && !name.startsWith(OF_THIS_PROCESS) && isAbandoned(parent.resolve(name))) {
                FileUtils.deleteQuietly(parent.resolve(name).toFile());
            }
        }
    }

    private static boolean isAbandoned(Path folder) {
        try (FileChannel probe = FileChannel.open(folder.resolve(LOCK), WRITE)) {
            return Files.isDirectory(folder, NOFOLLOW_LINKS) && probe.size() > 0 && probe.tryLock() != null;
        } catch (IOException notOursToClear) {
            return false;
        }
    }
}
