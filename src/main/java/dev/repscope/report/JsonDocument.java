package dev.repscope.report;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.repscope.text.ControlEscapes;
import java.io.IOException;
import java.io.OutputStream;

/** A document as every command writes it: indented UTF-8, with no raw control character. */
@FunctionalInterface
public interface JsonDocument {
    void write(JsonGenerator json) throws IOException;

    default void printTo(OutputStream out) throws IOException {
        JsonGenerator json = new JsonFactoryBuilder()
                .characterEscapes(new ControlEscapes())
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .build()
                .createGenerator(out);
        Separators separators =
                Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER);
        json.setPrettyPrinter(new DefaultPrettyPrinter(separators).withObjectIndenter(new DefaultIndenter("  ", "\n")));
        write(json);
        json.writeRaw('\n');
        json.flush();
    }
}
