package dev.repscope.cli;

import dev.repscope.event.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Tells the user what went wrong: in one line if they can mend it, and with a stack trace if only we can. */
final class Faults {
    /** The JDK gives these the path and no reason. */
    private static final Map<Class<?>, String> FILE_FAULTS = Map.of(
            NoSuchFileException.class, "no such file or folder",
            AccessDeniedException.class, "permission denied",
            FileAlreadyExistsException.class, "a file of that name is in the way",
            NotDirectoryException.class, "not a folder",
            DirectoryNotEmptyException.class, "the folder is not empty");

    private Faults() {}

    static ExitCode report(Throwable fault, Terminal terminal) {
        if ((fault instanceof UncheckedIOException || fault instanceof CompletionException)
                && fault.getCause() != null) {
            return report(fault.getCause(), terminal);
        }
        if (fault instanceof StandardOutput.ReaderLeft) {
            return ExitCode.DONE;
        }
        if (isTheUsersToMend(fault)) {
            terminal.error(describe(fault));
            return ExitCode.UNUSABLE_INPUT;
        }
        if (fault instanceof OutOfMemoryError) {
            terminal.error(outOfMemory());
        } else {
            terminal.error("a fault in RepScope " + version() + "; please report it with the lines below");
            ExceptionUtils.getStackTrace(fault).replace("\t", "    ").lines().forEach(terminal::note);
        }
        return ExitCode.OUR_FAULT;
    }

    /** For a fault that ends one match of many. */
    static String inOneLine(Throwable fault) {
        if (fault instanceof UncheckedIOException wrapped) {
            return describe(Objects.requireNonNull(wrapped.getCause()));
        }
        if (isTheUsersToMend(fault)) {
            return describe(fault);
        }
        return fault instanceof OutOfMemoryError
                ? outOfMemory()
                : "a fault in RepScope (" + fault + "); analyze this match alone, and please report what that prints";
    }

    static String version() {
        return Objects.requireNonNullElse(Faults.class.getPackage().getImplementationVersion(), "(unpackaged)");
    }

    private static boolean isTheUsersToMend(Throwable fault) {
        return fault instanceof InputException
                || fault instanceof IOException
                || fault instanceof ParameterException
                || fault instanceof InvalidPathException;
    }

    private static String outOfMemory() {
        return "out of memory with a heap of " + (Runtime.getRuntime().maxMemory() >> 20)
                + " MiB; allow more, as with -Xmx8g in the environment variable REPSCOPE_OPTS";
    }

    private static String describe(Throwable fault) {
        String message = Objects.requireNonNullElse(fault.getMessage(), fault.toString());
        if (fault instanceof ParameterException usage) {
            return inPlainWords(message) + suggestions(usage) + "; see '"
                    + usage.getCommandLine().getCommandSpec().qualifiedName() + " --help'";
        }
        if (fault instanceof FileSystemException file && file.getReason() == null) {
            return message + ": " + FILE_FAULTS.getOrDefault(fault.getClass(), "cannot be used");
        }
        return message;
    }

    /** Picocli names Java's types. */
    private static String inPlainWords(String message) {
        return message.replaceFirst("is not a double$", "is not a number, with a point for decimals and no unit")
                .replaceFirst("is not (an int|a long)$", "is not a whole number in range");
    }

    private static String suggestions(ParameterException usage) {
        return usage instanceof UnmatchedArgumentException unmatched
                        && !unmatched.getSuggestions().isEmpty()
                ? "; nearest: " + String.join(", ", unmatched.getSuggestions())
                : "";
    }
}
