package dev.repscope.capture;

import java.io.EOFException;

/** The text stops in the middle of a line, or runs into zero bytes. The lines before are still good. */
final class TruncatedTextException extends EOFException {
    TruncatedTextException(String cause) {
        super(cause);
    }
}
