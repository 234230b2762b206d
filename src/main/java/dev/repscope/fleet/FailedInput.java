package dev.repscope.fleet;

import java.io.Serializable;

/** An input that could not be used, or only in part. */
public record FailedInput(String input, String reason) implements Serializable {
    /** The reason, after the input unless it names that itself. */
    public String inFull() {
        return reason.contains(input) ? reason : input + ": " + reason;
    }
}
