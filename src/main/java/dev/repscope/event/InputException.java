package dev.repscope.event;

/** Input that cannot be used. The message is for the user: it names the place, the value and what was expected. */
public class InputException extends RuntimeException {
    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** The same fault, with the place that only the caller knows put in front. */
    public InputException at(String place) {
        return new InputException(place + ": " + getMessage(), this);
    }
}
