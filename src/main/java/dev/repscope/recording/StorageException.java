package dev.repscope.recording;

import dev.repscope.event.InputException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** A recording cannot be written or read for a reason that lies outside the match, such as a full disk. */
public final class StorageException extends InputException {
    StorageException(String message) {
        super(message);
    }

    private StorageException(String message, Throwable cause) {
        super(message, cause);
    }

    static StorageException writing(Path folder, Throwable cause) {
        return new StorageException("cannot write the recording " + folder + ": " + describe(cause), cause);
    }

    static StorageException reading(Path folder, Throwable cause) {
        return new StorageException("cannot read the recording " + folder + ": " + describe(cause), cause);
    }

    StorageException and(String consequence) {
        return new StorageException(getMessage() + "; " + consequence, this);
    }

    /** What the disk refused, such as that it is full; null if the disk is not to blame. */
    public @Nullable String diskFault() {
        Throwable root = ExceptionUtils.getRootCause(this);
        return root instanceof IOException || root instanceof InternalError ? describe(root) : null;
    }

    /** No line of the input is to blame. */
    @Override
    public InputException at(String place) {
        return this;
    }

    static String describe(Throwable fault) {
        Throwable root = ExceptionUtils.getRootCause(fault);
        if (root instanceof InternalError) {
            // This is how the JVM reports a mapped page that the disk could not back.
            return "the disk is full or has gone away";
        } else if (root instanceof AccessDeniedException denied) {
            return "permission denied for " + denied.getFile();
        } else if (root instanceof NoSuchFileException missing) {
            return missing.getFile() + " does not exist";
        } else if (root instanceof FileAlreadyExistsException taken) {
            return taken.getFile() + " is in the way";
        }
        return Objects.requireNonNullElse(root.getMessage(), root.getClass().getSimpleName());
    }
}
