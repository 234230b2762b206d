package dev.repscope.api;

import dev.repscope.event.InputException;

/** An event makes no sense, or the recording cannot be written. The message says which, and what was expected. */
public final class RecorderException extends RuntimeException {
    private final boolean fatal;

    RecorderException(String message, boolean fatal) {
        super(message);
        this.fatal = fatal;
    }

    RecorderException(InputException cause, boolean fatal) {
        super(cause.getMessage(), cause);
        this.fatal = fatal;
    }

    /** Whether the recorder has stopped, as on a full disk. If not, one event was refused and recording can go on. */
    public boolean isFatal() {
        return fatal;
    }
}
