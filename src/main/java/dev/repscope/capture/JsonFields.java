package dev.repscope.capture;

import dev.repscope.event.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one JSON object, in any order and any letter case. The names that are asked for are the known ones, so
 * the code that reads an event is also its only schema.
 */
final class JsonFields {
    private final UnknownNames unknown;
    private final List<String> known = new ArrayList<>();
    private @Nullable JsonValue first;

    JsonFields(UnknownNames unknown) {
        this.unknown = unknown;
    }

    void open(JsonValue object) {
        if (!object.isObject()) {
            throw object.expected("an object in { }");
        }
        first = object.firstChild();
        known.clear();
    }

    /** Warns of each field that nobody asked for. */
    void warnOfUnknown(String owner) {
        for (JsonValue field = first; field != null; field = field.nextSibling()) {
            if (!field.isClaimed()) {
                unknown.skip(owner + " field", field.name(), known);
            }
        }
    }

    /** Reads an object that stands inside this one. */
    <T> T nested(JsonValue object, Function<JsonFields, T> reader) {
        JsonFields fields = new JsonFields(unknown);
        fields.open(object);
        try {
            T result = reader.apply(fields);
            fields.warnOfUnknown(object.name());
            return result;
        } catch (InputException e) {
            throw e.at("in \"" + object.name() + "\"");
        }
    }

    /** The field, even if it is null. */
    @Nullable
    JsonValue written(String name) {
        known.add(name);
        JsonValue found = null;
        for (JsonValue field = first; field != null; field = field.nextSibling()) {
            if (name.equalsIgnoreCase(field.name())) {
                if (found != null) {
                    throw new InputException("\"" + name + "\" is given twice");
                }
                field.claim();
                found = field;
            }
        }
        return found;
    }

    /** The field, unless it is left out or null. */
    @Nullable
    JsonValue optional(String name) {
        JsonValue field = written(name);
        return field == null || field.isNull() ? null : field;
    }

    <T> @Nullable T optional(String name, Function<JsonValue, T> as) {
        JsonValue field = optional(name);
        return field == null ? null : as.apply(field);
    }

    <T> T orElse(String name, Function<JsonValue, T> as, T fallback) {
        JsonValue field = optional(name);
        return field == null ? fallback : as.apply(field);
    }

    JsonValue required(String name) {
        JsonValue field = written(name);
        if (field == null) {
            List<String> others = new ArrayList<>();
            for (JsonValue other = first; other != null && others.size() < 8; other = other.nextSibling()) {
                others.add(other.name());
            }
            throw new InputException("\"" + name + "\" is missing; found the fields " + others);
        }
        return field;
    }

    long id(String name) {
        return required(name).asLong();
    }

    String text(String name) {
        return required(name).asText();
    }

    @Nullable
    String optionalText(String name) {
        return optional(name, JsonValue::asText);
    }

    boolean flag(String name, boolean fallback) {
        JsonValue field = optional(name);
        return field == null ? fallback : field.asFlag();
    }

    int count(String name, int fallback) {
        JsonValue field = optional(name);
        return field == null ? fallback : field.asInt();
    }

    List<String> texts(String name) {
        return orElse(name, list -> list.asList(JsonValue::asText), List.of());
    }

    <T> List<T> objects(String name, Function<JsonFields, T> reader) {
        return orElse(name, list -> list.asList(element -> nested(element, reader)), List.of());
    }
}
