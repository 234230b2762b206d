package dev.repscope.capture;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.repscope.event.EngineNamed;
import dev.repscope.event.EventSink;
import dev.repscope.event.GameOverride.Edit;
import dev.repscope.event.Vector;
import dev.repscope.text.ControlEscapes;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes one JSON object a line, field by field. A field with nothing to say is left out. */
final class JsonLines {
    private static final JsonFactory JSON = new JsonFactoryBuilder()
            .rootValueSeparator("")
            .characterEscapes(new ControlEscapes())
            // Unlike Double.toString, this gives the same digits on every JDK.
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .build();

    private interface JsonWrite {
        void run() throws IOException;
    }

    private final JsonGenerator json;

    JsonLines(OutputStream out) {
        try {
            json = JSON.createGenerator(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    JsonLines begin(String kind) {
        write(json::writeStartObject);
        return field("e", kind);
    }

    void end() {
        write(() -> {
            json.writeEndObject();
            json.writeRaw('\n');
        });
    }

    /** Writes text, a number, a flag, an engine constant, a vector, or a list of these. */
    JsonLines field(String name, @Nullable Object value) {
        if (value != null) {
            write(() -> {
                json.writeFieldName(name);
                value(value);
            });
        }
        return this;
    }

    /** Writes a field unless it has the value that a reader would assume. */
    <T> JsonLines unless(T assumed, String name, T value) {
        return assumed.equals(value) ? this : field(name, value);
    }

    JsonLines reference(String name, @Nullable Long actor) {
        return actor != null && actor == EventSink.NONE ? cleared(name) : field(name, actor);
    }

    JsonLines edit(String name, Edit<?> edit) {
        return edit.given() && edit.answer().isEmpty()
                ? cleared(name)
                : field(name, edit.answer().orElse(null));
    }

    void object(String name, Runnable fields) {
        write(() -> {
            json.writeObjectFieldStart(name);
            fields.run();
            json.writeEndObject();
        });
    }

    <T> void objects(String name, List<T> elements, Consumer<T> fields) {
        if (elements.isEmpty()) {
            return;
        }
        write(() -> {
            json.writeArrayFieldStart(name);
            for (T element : elements) {
                json.writeStartObject();
                fields.accept(element);
                json.writeEndObject();
            }
            json.writeEndArray();
        });
    }

    void flush() {
        write(json::flush);
    }

    private JsonLines cleared(String name) {
        write(() -> json.writeNullField(name));
        return this;
    }

    private void value(Object value) throws IOException {
        if (value instanceof Double number) {
            number(number);
        } else if (value instanceof EngineNamed constant) {
            json.writeString(constant.engineName());
        } else if (value instanceof Vector vector) {
            value(List.of(vector.x(), vector.y(), vector.z()));
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object element : list) {
                value(element);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }

    private void number(double number) throws IOException {
        long whole = (long) number;
        if (Math.abs(number) <= JsonValue.MAX_EXACT && Double.compare((double) whole, number) == 0) {
            json.writeNumber(whole);
        } else {
            json.writeNumber(number);
        }
    }

    private static void write(JsonWrite step) {
        try {
            step.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
