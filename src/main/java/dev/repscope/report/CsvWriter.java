package dev.repscope.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repscope.capture.ControlEscapes;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Streams a table of up to millions of rows as UTF-8, with no cell that a spreadsheet would run as a formula. */
public final class CsvWriter implements Closeable {
    private static final int BUFFER_CHARS = 1 << 15;
    private static final String FORMULA_STARTS = "=+-@";
    private static final long MILLIONTHS = 1_000_000;

    private final Writer out;
    private final StringBuilder buffer = new StringBuilder();
    private boolean rowBegun;

    public CsvWriter(Path file, List<String> headings) throws IOException {
        out = new OutputStreamWriter(Files.newOutputStream(file), UTF_8);
        headings.forEach(this::text);
        endRow();
    }

    public CsvWriter text(String text) {
        StringBuilder cell = beginCell();
        if (isPlain(text)) {
            cell.append(text);
            return this;
        }
        String visible = text.stripLeading();
        boolean formula = !visible.isEmpty() && FORMULA_STARTS.indexOf(visible.charAt(0)) >= 0;
        cell.append(formula ? "\"'" : "\"");
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (ControlEscapes.isControl(character)) {
                cell.append(ControlEscapes.escape(character));
            } else {
                cell.append(character == '"' ? "\"\"" : String.valueOf(character));
                // Where the list separator is a semicolon, a spreadsheet may begin a cell after one.
                boolean beforeFormula = i + 1 < text.length() && FORMULA_STARTS.indexOf(text.charAt(i + 1)) >= 0;
                cell.append(character == ';' && beforeFormula ? "'" : "");
            }
        }
        cell.append('"');
        return this;
    }

    public CsvWriter number(long number) {
        beginCell().append(number);
        return this;
    }

    /** To six decimals, without trailing zeros; NaN is an empty cell. */
    public CsvWriter decimal(double number) {
        StringBuilder cell = beginCell();
        if (Double.isFinite(number)) {
            long millionths = Math.round(Math.abs(number) * MILLIONTHS);
            cell.append(number < 0 && millionths > 0 ? "-" : "").append(millionths / MILLIONTHS);
            long fraction = millionths % MILLIONTHS;
            cell.append(fraction > 0 ? "." : "");
            for (long digit = MILLIONTHS / 10; fraction > 0; fraction %= digit, digit /= 10) {
                cell.append(fraction / digit);
            }
        }
        return this;
    }

    public void endRow() {
        buffer.append('\n');
        rowBegun = false;
        if (buffer.length() >= BUFFER_CHARS) {
            try {
                drain();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public void close() throws IOException {
        try (out) {
            drain();
        }
    }

    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            boolean joins = i > 0 && (character == '-' || character == '.' || character == ':' || character == ' ');
            if (!Character.isLetterOrDigit(character) && character != '_' && !joins) {
                return false;
            }
        }
        return true;
    }

    private StringBuilder beginCell() {
        if (rowBegun) {
            buffer.append(',');
        }
        rowBegun = true;
        return buffer;
    }

    private void drain() throws IOException {
        if (!buffer.isEmpty()) {
            out.append(buffer);
            buffer.setLength(0);
        }
    }
}
