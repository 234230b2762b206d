package dev.repscope.replayfile.format;

/** Bits that do not follow the format. Whoever knows where the enclosing unit ends catches it and goes on from there. */
final class MalformedReplayException extends RuntimeException {
    MalformedReplayException(String message) {
        // Trial parsing throws these by the thousand, and a stack trace would be most of the cost.
        super(message, null, false, false);
    }
}
