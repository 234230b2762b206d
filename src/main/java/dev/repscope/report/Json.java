package dev.repscope.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes maps, lists and scalars, so that a document can be put together as plain data. */
public final class Json {
    private static final int DECIMALS = 6;

    private Json() {}

    /** An object's fields, in the order put. A null is written as null. */
    public static final class Fields {
        private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

        public Fields put(String name, @Nullable Object value) {
            values.put(name, value);
            return this;
        }

        /** A name with a dot goes into a nested object. */
        public Fields putPaths(Map<String, ?> paths) {
            paths.forEach((path, value) -> {
                int dot = path.indexOf('.');
                Fields owner =
                        dot < 0 ? this : (Fields) values.computeIfAbsent(path.substring(0, dot), name -> new Fields());
                Objects.requireNonNull(owner).put(path.substring(dot + 1), value);
            });
            return this;
        }
    }

    public static Fields object() {
        return new Fields();
    }

    public static void write(@Nullable Object value, JsonGenerator json) throws IOException {
        if (value instanceof Fields fields) {
            json.writeStartObject();
            for (Map.Entry<String, @Nullable Object> field : fields.values.entrySet()) {
                json.writeFieldName(field.getKey());
                write(field.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(item, json);
            }
            json.writeEndArray();
        } else if (value instanceof Double number) {
            writeDecimal(number, json);
        } else {
            json.writeObject(value);
        }
    }

    /** Rounded, so that the text does not depend on how a JDK prints its doubles. What is not known is null. */
    private static void writeDecimal(double number, JsonGenerator json) throws IOException {
        if (Double.isFinite(number)) {
            BigDecimal rounded = new BigDecimal(number).setScale(DECIMALS, RoundingMode.HALF_EVEN);
            json.writeNumber(rounded.stripTrailingZeros().toPlainString());
        } else {
            json.writeNull();
        }
    }
}
