package dev.repscope.cli;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file or a pipe. It is opened only once, since looking at the start of a pipe would otherwise use it up. */
final class InputFile implements AutoCloseable {
    private static final int HEAD_BYTES = 16;

    private final String name;
    private final PushbackInputStream in;
    private final @Nullable Path path;
    private final long sizeBytes;

    private InputFile(String name, InputStream in, @Nullable Path path) throws IOException {
        this.name = name;
        this.in = new PushbackInputStream(in, HEAD_BYTES);
        this.path = path;
        this.sizeBytes = path == null ? 0 : Files.size(path);
    }

    static InputFile of(Path path) throws IOException {
        return new InputFile(path.toString(), Files.newInputStream(path), Files.isRegularFile(path) ? path : null);
    }

    static InputFile standardInput(Terminal terminal) throws IOException {
        return new InputFile("standard input", terminal.in(), null);
    }

    String name() {
        return name;
    }

    /** Null for a pipe. */
    @Nullable
    Path path() {
        return path;
    }

    /** The first few bytes, which are left to be read again. */
    byte[] head() throws IOException {
        byte[] head = in.readNBytes(HEAD_BYTES);
        in.unread(head);
        return head;
    }

    void copyTo(Path copy) throws IOException {
        try {
            Files.copy(in, copy);
        } catch (IOException e) {
            throw new IOException("cannot copy " + name + " to " + copy + ": " + e.getMessage(), e);
        }
    }

    InputStream stream(Progress progress) {
        return new FilterInputStream(in) {
            private long readBytes;

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = super.read(into, offset, length);
                readBytes += Math.max(count, 0);
                if (sizeBytes > 0) {
                    progress.update((double) readBytes / (double) sizeBytes);
                } else {
                    progress.update(readBytes >> 20, "MiB");
                }
                return count;
            }
        };
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
