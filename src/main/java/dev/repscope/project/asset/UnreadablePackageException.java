package dev.repscope.project.asset;

/** A package that cannot be read. The message says why and what to do, and leaves the file's name out. */
public final class UnreadablePackageException extends RuntimeException {
    UnreadablePackageException(String message) {
        super(message);
    }

    static UnreadablePackageException damaged(String what) {
        return new UnreadablePackageException(
                "is damaged, or was saved by an engine that changes the format (" + what + ")");
    }
}
