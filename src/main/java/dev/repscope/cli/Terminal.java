package dev.repscope.cli;

import dev.repscope.text.ControlEscapes;
import dev.repscope.text.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;

/**
 * A run's standard streams: results go to one, and progress and warnings to the other. Each call prints one line, in
 * which any control character is spelt out, so that a name from a capture can neither steer the terminal nor forge a
 * line. Any thread may print.
 */
final class Terminal {
    private final InputStream in;
    private final OutputStream out;
    private final OutputStream err;
    private final Charset charset;
    private final boolean showsProgress;
    private int statusWidth;

    Terminal(InputStream in, OutputStream out, OutputStream err, Charset charset, boolean showsProgress) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.charset = charset;
        this.showsProgress = showsProgress;
    }

    InputStream in() {
        return in;
    }

    /** Standard output, unbuffered and unfiltered, for a format that does its own escaping. */
    OutputStream out() {
        return out;
    }

    /** A line of the result. */
    synchronized void println(String line) {
        status("");
        try {
            out.write((ControlEscapes.spellOut(line) + System.lineSeparator()).getBytes(charset));
            out.flush();
        } catch (IOException e) {
            failUnlessReaderHasLeft(e);
        }
    }

    void println() {
        println("");
    }

    void print(Table table) {
        table.lines().forEach(this::println);
    }

    /** Prints a record as the whole result. */
    void printRecord(Record document) {
        try {
            Json.print(document, out);
        } catch (IOException e) {
            failUnlessReaderHasLeft(e);
        }
    }

    /** A line for the person watching, which is no part of the result. */
    synchronized void note(String line) {
        status("");
        tell(ControlEscapes.spellOut(line) + System.lineSeparator());
    }

    void warn(String message) {
        note("warning: " + message);
    }

    void error(String message) {
        note("error: " + message);
    }

    /** Starts to show how far some work has come, if it takes long and someone is watching. */
    Progress progress(String label) {
        return new Progress(label, this::status);
    }

    /** Replaces the passing line under the output; an empty one takes it away. */
    private synchronized void status(String line) {
        if (showsProgress && (statusWidth > 0 || !line.isEmpty())) {
            String shown = ControlEscapes.spellOut(line);
            tell("\r" + " ".repeat(statusWidth) + "\r" + shown);
            statusWidth = Table.width(shown);
        }
    }

    /** With no reader, the command still writes its files and earns its exit code. */
    private static void failUnlessReaderHasLeft(IOException fault) {
        if (!(fault instanceof StandardOutput.ReaderLeft)) {
            throw new UncheckedIOException(fault);
        }
    }

    private void tell(String text) {
        try {
            err.write(text.getBytes(charset));
            err.flush();
        } catch (IOException nowhereToReport) {
            // The work matters more than its commentary.
        }
    }
}
