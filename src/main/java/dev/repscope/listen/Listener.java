package dev.repscope.listen;

import dev.repscope.event.InputException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/** Listens on loopback, and records each stream on a thread of its own so that none can hold up another. */
public final class Listener implements AutoCloseable {
    /** A client that sends no session in this time is dropped, which frees its slot. */
    private static final Duration SESSION_TIMEOUT = Duration.ofSeconds(60);

    /**
     * How to listen.
     *
     * @param port 0 picks a free one
     * @param dir the folder under which each recording gets its own
     * @param idleTimeout how long a stream may be silent before its recording is closed
     */
    public record Options(int port, Path dir, int maxStreams, Duration idleTimeout) {}

    /** Hears what becomes of each stream, on that stream's thread. */
    public interface Log {
        void started(String stream, Path recording);

        void finished(Path recording, @Nullable String whyIncomplete);

        void warn(String message);
    }

    private final Options options;
    private final Log log;
    private final ServerSocket server;
    private final Semaphore freeSlots;

    public Listener(Options options, Log log) throws IOException {
        this.options = options;
        this.log = log;
        this.freeSlots = new Semaphore(options.maxStreams());
        this.server = bind(options);
    }

    /** The address that servers connect to, such as {@code 127.0.0.1:7788}. */
    public String address() {
        return server.getInetAddress().getHostAddress() + ":" + port();
    }

    public int port() {
        return server.getLocalPort();
    }

    /** Takes streams until another thread calls {@link #close}. */
    public void serve() throws IOException {
        for (long number = 1; ; number++) {
            try {
                take(server.accept(), "stream " + number);
            } catch (SocketException e) {
                if (server.isClosed()) {
                    return;
                }
                throw e;
            }
        }
    }

    /** Stops listening, and returns when every recording is closed. */
    @Override
    public synchronized void close() throws IOException {
        server.close();
        freeSlots.acquireUninterruptibly(options.maxStreams());
        freeSlots.release(options.maxStreams());
    }

    private static ServerSocket bind(Options options) throws IOException {
        if (!Files.isDirectory(options.dir())) {
            Files.createDirectories(options.dir());
        }
        // Trying is the only sure test: under Wine, Files.isWritable now and then refuses a folder that was just made.
        try {
            Files.delete(Files.createTempFile(options.dir(), ".repscope", null));
        } catch (AccessDeniedException e) {
            throw new InputException("cannot write to " + options.dir() + ": permission denied", e);
        }
        try {
            return new ServerSocket(options.port(), options.maxStreams(), InetAddress.getLoopbackAddress());
        } catch (SocketException e) {
            throw new InputException("cannot listen on port " + options.port() + ": " + e.getMessage(), e);
        }
    }

    private synchronized void take(Socket socket, String name) throws IOException {
        if (server.isClosed()) {
            socket.close();
        } else if (freeSlots.tryAcquire()) {
            new Thread(() -> record(socket, name), name).start();
        } else {
            log.warn("refused " + name + ": the limit of " + options.maxStreams() + " streams at once is reached");
            socket.close();
        }
    }

    /** The slot is free again before the server sees the socket close, so that it can reconnect at once. */
    private void record(Socket socket, String name) {
        try (socket) {
            try {
                Duration timeout = ObjectUtils.min(SESSION_TIMEOUT, options.idleTimeout());
                new StreamRecorder(name, new SocketInput(socket, timeout, server::isClosed), options, log).record();
            } finally {
                freeSlots.release();
            }
        } catch (IOException | InputException e) {
            log.warn(name + ": " + e.getMessage());
        }
    }
}
