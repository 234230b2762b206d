package dev.repscope.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repscope.text.ControlEscapes;
import dev.repscope.text.Decimals;
import java.io.BufferedWriter;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.apache.commons.io.function.Uncheck;

/** Streams a table of up to millions of rows as UTF-8, with no cell that a spreadsheet would run as a formula. */
public final class CsvWriter implements Closeable {
    private static final CSVFormat BARE =
            CSVFormat.DEFAULT.builder().setQuote(null).get();
    private static final CSVFormat QUOTED =
            CSVFormat.DEFAULT.builder().setQuoteMode(QuoteMode.ALL).get();

    /** Where the list separator is a semicolon, a spreadsheet may begin a cell after one. */
    private static final Pattern FORMULA = Pattern.compile("^(?=\\p{javaWhitespace}*+[=+@-])|(?<=;)(?=[=+@-])");

    private final Writer out;
    private final StringBuilder row = new StringBuilder();
    private boolean rowBegun;

    /** {@code forExcel} begins with a byte order mark, without which Excel reads the system's code page. */
    public CsvWriter(OutputStream file, List<String> headings, boolean forExcel) {
        out = new BufferedWriter(new OutputStreamWriter(file, UTF_8));
        row.append(forExcel ? "\uFEFF" : "");
        headings.forEach(this::text);
        endRow();
    }

    public CsvWriter text(String text) {
        return isPlain(text)
                ? cell(BARE, text)
                : cell(QUOTED, ControlEscapes.spellOut(FORMULA.matcher(text).replaceAll("'")));
    }

    public CsvWriter number(long number) {
        return cell(BARE, Long.toString(number));
    }

    /** NaN is an empty cell. */
    public CsvWriter decimal(double number) {
        return cell(BARE, Double.isFinite(number) ? Decimals.spellHalfUp(number) : "");
    }

    public void endRow() {
        Uncheck.run(() -> out.append(row.append('\n')));
        row.setLength(0);
        rowBegun = false;
    }

    @Override
    public void close() throws IOException {
        out.close();
    }

    private CsvWriter cell(CSVFormat format, String value) {
        Uncheck.run(() -> format.print(value, row, !rowBegun));
        rowBegun = true;
        return this;
    }

    /** More is quoted than CSV demands, since a spreadsheet may split at a semicolon or a tab too. */
    private static boolean isPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            boolean joins = i > 0 && "-.: ".indexOf(character) >= 0;
            if (!Character.isLetterOrDigit(character) && character != '_' && !joins) {
                return false;
            }
        }
        return true;
    }
}
