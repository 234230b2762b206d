package dev.repscope.report.page;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;

/** JSON for the page's script. It travels in an attribute, where the template escapes it like any other text. */
@FunctionalInterface
interface ScriptData {
    void write(JsonGenerator json) throws IOException;

    static String text(ScriptData data) {
        StringWriter out = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(out)) {
            data.write(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toString();
    }

    static void writeNumber(JsonGenerator json, double number) throws IOException {
        if (!Double.isFinite(number)) {
            json.writeNull();
        } else if (number == Math.rint(number)) {
            // Nearly all of a long timeline, which is spared a string for each.
            json.writeNumber((long) number);
        } else {
            json.writeNumber(spell(number));
        }
    }

    /** To six decimals, and the same on every JDK. */
    static String spell(double number) {
        return number == Math.rint(number)
                ? Long.toString((long) number)
                : BigDecimal.valueOf(Math.round(number * 1e6), 6)
                        .stripTrailingZeros()
                        .toPlainString();
    }
}
