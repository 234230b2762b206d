package dev.repscope.capture;

import java.io.EOFException;

/** The text stops where no writer would have stopped it. What came before is still good. */
final class BrokenOff extends EOFException {
    BrokenOff(String cause) {
        super(cause);
    }
}
