package dev.repscope.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.FileSystemException;
import org.apache.commons.io.output.ProxyOutputStream;

/** The process's standard output. Unlike System.out it reports faults, and tells a closed pipe from a full disk. */
final class StandardOutput extends ProxyOutputStream {
    /** Output failed only because its reader has what it wanted, as with {@code | head}. */
    static final class ReaderLeft extends IOException {
        private static final long serialVersionUID = 1;
    }

    StandardOutput() {
        super(new FileOutputStream(FileDescriptor.out));
    }

    /** The fault's message is in the system's language. But a pipe is never full, so it can only have been closed. */
    @Override
    protected void handleIOException(IOException fault) throws IOException {
        throw isPipe() ? new ReaderLeft() : new FileSystemException("standard output", null, fault.getMessage());
    }

    /** On Unix a pipe has no position. On Windows, its writing end cannot be peeked at. */
    private static boolean isPipe() {
        FileInputStream probe = new FileInputStream(FileDescriptor.out);
        try {
            probe.getChannel().position();
            probe.available();
            return false;
        } catch (IOException notAFile) {
            return true;
        }
    }
}
