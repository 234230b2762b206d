package dev.repscope.recording;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The small text file that marks a folder as a recording. It is locked while the recording is written, which tells a
 * live one from a crashed one, and then sealed with the size and checksum of the queue. Chronicle's metadata is
 * not sealed, since it holds nothing of the match and every tailer rewrites it.
 */
final class Manifest implements AutoCloseable {
    private static final String TITLE = "RepScope recording\n";
    private static final int MAX_BYTES = 4_096;
    private static final int READ_BYTES = 64 << 10;
    private static final Pattern QUEUE_LINE =
            Pattern.compile(Pattern.quote(RecordingFolder.QUEUE) + " bytes=(\\d{1,18}) .*");

    /** Past any content, since a lock on Windows also stops others from reading. */
    private static final long LOCKED_BYTE = 1 << 30;

    /** On Unix, closing any channel to a file drops the process's lock on it, so these must not be opened again. */
    private static final Set<Path> LOCKED_HERE = new HashSet<>();

    private final Path path;
    private final FileChannel file;

    private Manifest(Path path, FileChannel file) {
        this.path = path;
        this.file = file;
    }

    /** Claims a folder. Of two writers that try at once, one fails. */
    static synchronized Manifest create(Path folder) throws IOException {
        Path path = folder.toRealPath().resolve(RecordingFolder.MANIFEST);
        Manifest manifest =
                new Manifest(path, FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE));
        LOCKED_HERE.add(path);
        try {
            manifest.file.lock(LOCKED_BYTE, 1, false);
            manifest.write(TITLE);
            return manifest;
        } catch (IOException e) {
            manifest.close();
            Files.delete(path);
            throw e;
        }
    }

    static synchronized boolean isLocked(Path folder) throws IOException {
        if (!Files.isRegularFile(folder.resolve(RecordingFolder.MANIFEST))) {
            return false;
        }
        Path path = folder.toRealPath().resolve(RecordingFolder.MANIFEST);
        if (LOCKED_HERE.contains(path)) {
            return true;
        }
        try (FileChannel probe = FileChannel.open(path)) {
            return isHeld(probe);
        }
    }

    private static boolean isHeld(FileChannel probe) {
        try {
            return probe.tryLock(LOCKED_BYTE, 1, true) == null;
        } catch (IOException noLocksOnThisFileSystem) {
            return false;
        }
    }

    /** Its lines, or none if it is missing. Only for a manifest that is not locked. */
    static synchronized List<String> read(Path folder) throws IOException {
        Path path = folder.resolve(RecordingFolder.MANIFEST);
        if (!Files.isRegularFile(path)) {
            return List.of();
        }
        try (InputStream in = Files.newInputStream(path)) {
            return new String(in.readNBytes(MAX_BYTES), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        }
    }

    /** Whether these are the lines of a manifest whose writer never finished. */
    static boolean isUnsealed(List<String> lines) {
        return lines.equals(TITLE.lines().toList());
    }

    /** How the folder differs from what was sealed, or null if it does not. */
    static @Nullable String findFault(Path folder, List<String> lines) throws IOException {
        for (String name : RecordingFolder.FILES) {
            if (!Files.isRegularFile(folder.resolve(name))) {
                return "its file " + name + " is missing";
            }
        }
        if (isUnsealed(lines)) {
            return "its writer stopped before sealing it";
        }
        return isAsSealed(folder.resolve(RecordingFolder.QUEUE), lines)
                ? null
                : "its file " + RecordingFolder.QUEUE + " does not have the size and checksum that "
                        + RecordingFolder.MANIFEST + " lists";
    }

    void seal(Path folder) throws IOException {
        Path queue = folder.resolve(RecordingFolder.QUEUE);
        write(describe(queue, Files.size(queue)) + "\n");
    }

    @Override
    public void close() throws IOException {
        synchronized (Manifest.class) {
            file.close();
            LOCKED_HERE.remove(path);
        }
    }

    private void write(String text) throws IOException {
        ByteBuffer bytes = StandardCharsets.UTF_8.encode(text);
        while (bytes.hasRemaining()) {
            file.write(bytes);
        }
    }

    /** Chronicle's own tailer grows the queue file to its block size, so zeros may follow what was sealed. */
    private static boolean isAsSealed(Path file, List<String> lines) throws IOException {
        for (String line : lines) {
            Matcher entry = QUEUE_LINE.matcher(line);
            if (entry.matches()) {
                long bytes = Long.parseLong(entry.group(1));
                return line.equals(describe(file, bytes)) && holdsOnlyZerosFrom(file, bytes);
            }
        }
        return false;
    }

    /** The manifest's line for the start of a file. */
    private static String describe(Path file, long mostBytes) throws IOException {
        CRC32C checksum = new CRC32C();
        try (InputStream in = new CheckedInputStream(Files.newInputStream(file), checksum)) {
            long bytes = IOUtils.copyLarge(in, OutputStream.nullOutputStream(), 0, mostBytes, new byte[READ_BYTES]);
            return file.getFileName() + " bytes=" + bytes + " crc32c="
                    + HexFormat.of().toHexDigits((int) checksum.getValue());
        }
    }

    private static boolean holdsOnlyZerosFrom(Path file, long offset) throws IOException {
        byte[] zeros = new byte[READ_BYTES];
        byte[] buffer = new byte[READ_BYTES];
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(offset);
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                if (!Arrays.equals(buffer, 0, count, zeros, 0, count)) {
                    return false;
                }
            }
            return true;
        }
    }
}
