package dev.repscope.settings;

import dev.repscope.event.Names;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One {@code Key=Value} line.
 *
 * @param value without its quotes; empty when the line has no {@code =}
 * @param comment whatever followed the value
 */
record IniLine(
        IniKind file,
        IniSection section,
        Operation operation,
        String key,
        String value,
        String comment,
        Origin origin) {

    /** What the line's prefix does to the values that earlier lines gave its key. */
    enum Operation {
        /** No prefix. Of several values of a scalar, the last wins. */
        SET,
        /** A leading {@code +} or {@code .} adds to an array, and sets a scalar all the same. */
        APPEND,
        /** A leading {@code -} removes the one that it names. */
        REMOVE,
        /** A leading {@code !} removes them all. */
        CLEAR
    }

    /** Reads a line that is stripped, not empty, and neither a comment nor a header. */
    static IniLine parse(String text, IniKind file, IniSection section, Origin origin) {
        Operation operation = switch (text.charAt(0)) {
            case '+', '.' -> Operation.APPEND;
            case '-' -> Operation.REMOVE;
            case '!' -> Operation.CLEAR;
            default -> Operation.SET;
        };
        String body = operation == Operation.SET ? text : text.substring(1);
        int end = commentStart(body);
        int equals = body.lastIndexOf('=', end) < 0 ? -1 : body.indexOf('=');
        String key = equals < 0 ? firstWord(body.substring(0, end).strip()) : body.substring(0, equals);
        String value =
                equals < 0 ? "" : unquoted(body.substring(equals + 1, end).strip());
        return new IniLine(file, section, operation, key.strip(), value, body.substring(end), origin);
    }

    boolean isIn(String name) {
        return section.name().equalsIgnoreCase(name);
    }

    /** A field of a value such as {@code (DefName="GameNetDriver",...)}; empty if it is missing or blank. */
    Optional<String> field(String name) {
        Matcher found = Pattern.compile("(?i)\\b" + name + "\\s*+=\\s*+\"?([^\",)\\s]++)")
                .matcher(value);
        return found.find() ? Optional.of(found.group(1)) : Optional.empty();
    }

    boolean givesValue() {
        return operation == Operation.SET || operation == Operation.APPEND;
    }

    /** The section and the key, folded: equal for lines that give values to the same thing. */
    String qualifiedKey() {
        return Names.fold(section.name() + "\n" + key);
    }

    private static int commentStart(String text) {
        boolean quoted = false;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"') {
                quoted = !quoted;
            } else if (!quoted && (c == ';' || c == '#' || text.startsWith("//", i))) {
                return i;
            }
        }
        return text.length();
    }

    /** Finds the key in {@code Key 5} and {@code Key: 5}, so that such a line gets a warning. */
    private static String firstWord(String text) {
        return text.split("[\\s:]", 2)[0];
    }

    private static String unquoted(String value) {
        boolean quoted = value.length() >= 2 && value.startsWith("\"") && value.endsWith("\"");
        return quoted ? value.substring(1, value.length() - 1).strip() : value;
    }
}
