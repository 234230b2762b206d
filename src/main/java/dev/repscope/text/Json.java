package dev.repscope.text;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Records, maps and lists as JSON, with no raw control character. A record's fields keep their order. A double has
 * {@linkplain Decimals six decimals}, and is null if it is not finite.
 */
public final class Json {
    private static final ObjectMapper MAPPER = new ObjectMapper(new JsonFactoryBuilder()
                    .characterEscapes(new ControlEscapes())
                    .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                    .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                    .build())
            .registerModule(new SimpleModule()
                    .addSerializer(Double.class, new SixDecimals())
                    .addSerializer(double.class, new SixDecimals()))
            .setDefaultPrettyPrinter(new DefaultPrettyPrinter(
                            Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n")));

    private Json() {}

    /** A whole document: indented UTF-8 that ends with a line break. It leaves {@code out} open. */
    public static void print(Object value, OutputStream out) throws IOException {
        MAPPER.writerWithDefaultPrettyPrinter().writeValue(out, value);
        out.write('\n');
        out.flush();
    }

    /** What {@link #print} writes. */
    public static byte[] document(Object value) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        print(value, out);
        return out.toByteArray();
    }

    /** On one line, with no spaces. */
    public static String compact(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e);
        }
    }

    public static JsonNode read(InputStream in) throws IOException {
        return MAPPER.readTree(in);
    }

    private static final class SixDecimals extends JsonSerializer<Double> {
        @Override
        public void serialize(Double number, JsonGenerator json, SerializerProvider unused) throws IOException {
            if (Double.isFinite(number)) {
                json.writeNumber(Decimals.spell(number));
            } else {
                json.writeNull();
            }
        }
    }
}
