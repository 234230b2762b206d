package dev.repscope.listen;

import java.io.FilterInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** A socket's bytes. A read waits for them until the sender has stalled, or until the recorder is stopping. */
final class SocketInput extends FilterInputStream {
    private static final Duration POLL = Duration.ofMillis(100);

    /** How long a stopping recorder goes on reading, so that ticks that were already sent are kept. */
    private static final Duration DRAIN = Duration.ofSeconds(2);

    private final BooleanSupplier stopping;
    private Duration timeout;
    private long lastRunningNanos = System.nanoTime();

    SocketInput(Socket socket, Duration timeout, BooleanSupplier stopping) throws IOException {
        super(socket.getInputStream());
        this.timeout = timeout;
        this.stopping = stopping;
        socket.setSoTimeout((int) POLL.toMillis());
    }

    void setTimeout(Duration timeout) {
        this.timeout = timeout;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (!stopping.getAsBoolean()) {
            lastRunningNanos = System.nanoTime();
        } else if (System.nanoTime() - lastRunningNanos > DRAIN.toNanos()) {
            throw stopped();
        }
        for (Duration waited = Duration.ZERO; waited.compareTo(timeout) < 0; waited = waited.plus(POLL)) {
            try {
                return in.read(into, offset, length);
            } catch (SocketTimeoutException quiet) {
                if (stopping.getAsBoolean()) {
                    throw stopped();
                }
                lastRunningNanos = System.nanoTime();
            } catch (SocketException e) {
                throw new IOException("the connection dropped (" + e.getMessage() + ")", e);
            }
        }
        throw new IOException("the server sent nothing for " + timeout.toSeconds() + " s");
    }

    private static IOException stopped() {
        return new IOException("the recorder was stopped");
    }
}
