package dev.repscope.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.repscope.event.InputException;
import dev.repscope.recording.StorageException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;

/**
 * A private folder that goes away when it is closed, or when the process is interrupted. The process holds a lock in it,
 * by which a later run knows the folder of one that was killed, and clears that.
 */
final class TemporaryFolder implements AutoCloseable {

    private static final String PREFIX = "repscope-";
    private static final String LOCK = "repscope.lock";
    private static final String CONTENT = "content";

    /** On Unix, closing any channel to a file drops the process's lock on it, so these must not be probed. */
    private static final Set<Path> OPEN_HERE = new HashSet<>();

    private final Path root;
    private final FileChannel lock;
    private final OnInterrupt onInterrupt;

    TemporaryFolder() {

        synchronized (OPEN_HERE) {
            // First, since what was left may be what fills the disk.
            clearAbandoned();
            try {
                root = Files.createTempDirectory(parent(), PREFIX);
                lock = FileChannel.open(root.resolve(LOCK), CREATE_NEW, WRITE);
                Files.createDirectory(path());
            } catch (IOException e) {
                throw unwritable("", e);
            }
            OPEN_HERE.add(root);
        }
        onInterrupt = new OnInterrupt(this::delete);
        markInUse();
    }

    /** A failure to write a temporary recording, of which the user needs to know the disk and not the recording. */
    static InputException explain(StorageException fault) {
        String diskFault = fault.diskFault();
        return diskFault == null ? fault : unwritable(": " + diskFault, fault);
    }

    Path path() {
        return root.resolve(CONTENT);
    }

    @Override
    public void close() {
        delete();
        onInterrupt.close();
    }

    /** The lock file stays empty until it is locked, so that another run cannot take a new folder for an abandoned one. */
    private void markInUse() {
        try {
            lock.lock();
            lock.write(ByteBuffer.allocate(1));
        } catch (IOException noLocksOnThisFileSystem) {
            // The folder still works, and no other run will clear it.
        }
    }

    private void delete() {
        synchronized (OPEN_HERE) {
            IOUtils.closeQuietly(lock);
            delete(root);
            OPEN_HERE.remove(root);
        }
    }

    /** Windows refuses while a file is mapped. The lock file then stays too, and a later run tries again. */
    private static void delete(Path root) {
        Path content = root.resolve(CONTENT);
        if (FileUtils.deleteQuietly(content.toFile()) || Files.notExists(content)) {
            FileUtils.deleteQuietly(root.toFile());
        }
    }

    private static void clearAbandoned() {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(parent(), PREFIX + "[0-9]*")) {
            for (Path folder : folders) {
                if (!OPEN_HERE.contains(folder) && isAbandoned(folder)) {
                    delete(folder);
                }
            }
        } catch (IOException | DirectoryIteratorException unlisted) {
            // A folder that cannot be listed may still take a new one.
        }
    }

    private static boolean isAbandoned(Path folder) {
        Path lockFile = folder.resolve(LOCK);
        if (!Files.isDirectory(folder, NOFOLLOW_LINKS) || !Files.isRegularFile(lockFile, NOFOLLOW_LINKS)) {
            return false;
        }
        try (FileChannel probe = FileChannel.open(lockFile, WRITE)) {
            return probe.size() > 0 && probe.tryLock() != null;
        } catch (IOException anotherUsers) {
            return false;
        }
    }

    private static Path parent() {
        return Path.of(System.getProperty("java.io.tmpdir"));
    }

    private static InputException unwritable(String why, Throwable cause) {
        return new InputException(
                "cannot write to the temporary folder " + parent() + why
                        + "; choose another with -Djava.io.tmpdir=DIR in the environment variable REPSCOPE_OPTS",
                cause);
    }
}
