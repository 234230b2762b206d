package dev.repscope.recording;

/** A document has the right checksum, yet does not follow the format. */
final class MalformedException extends RuntimeException {
    MalformedException(String message) {
        super(message);
    }
}
