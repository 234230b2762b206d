package dev.repscope.settings;

import dev.repscope.event.EngineNamed;
import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Reads a value as people write it, giving a Boolean, a Double, an engine constant, a version, a class or a String. */
@FunctionalInterface
interface ValueType {
    Pattern DECIMAL = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?[fF]?");

    /** Of a class or a profile. It may be empty, and holds nothing that an ini or {@code --set} would take for syntax. */
    ValueType NAME = text -> {
        if (text.contains("//") || text.chars().anyMatch(c -> Character.isISOControl(c) || "=\";#\\".indexOf(c) >= 0)) {
            throw refusal(text, "a name");
        }
        return text;
    };

    ValueType FLAG = text -> switch (Names.fold(text)) {
        case "true", "yes", "on" -> true;
        case "false", "no", "off" -> false;
        default -> decimal(text, "true or false") != 0;
    };

    ValueType ENGINE_VERSION = text -> EngineVersion.parse(text)
            .orElseThrow(() -> refusal(text, "a version of Unreal Engine 4 or 5, such as 4.27 or 5.8"));

    ValueType DRIVER_CLASS = text ->
            DriverClass.parse(text).orElseThrow(() -> refusal(text, "a module and a class, such as " + DriverClass.IP));

    /** Refuses a bad value with an {@link InputException} that says what was expected. */
    Object parse(String text);

    static ValueType number(double min, double max) {
        return bounded("a number", min, max, false);
    }

    static ValueType whole(int min, int max) {
        return bounded("a whole number", min, max, true);
    }

    static ValueType wholeFrom(int min) {
        return whole(min, Integer.MAX_VALUE);
    }

    static ValueType oneOf(EngineNamed[] constants) {
        return text -> EngineNamed.parse(constants, text, "value");
    }

    /** Also accepts the word that stands for "not fixed". */
    default ValueType or(String word) {
        return text -> word.equalsIgnoreCase(text) ? word : parse(text);
    }

    /** The spelling that {@link #parse} reads back as the same value. */
    static String format(Object value) {
        if (value instanceof Double number) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        return value instanceof EngineNamed constant ? constant.engineName() : value.toString();
    }

    private static ValueType bounded(String kind, double min, double max, boolean whole) {
        return text -> {
            double value = decimal(text, kind);
            if (value < min || value > max || (whole && value != Math.rint(value))) {
                throw refusal(text, kind + " from " + format(min) + " to " + format(max));
            }
            return value;
        };
    }

    private static double decimal(String text, String expected) {
        if (!DECIMAL.matcher(text).matches()) {
            boolean hasComma = text.matches("[\\d.]*+,[\\d,.]++");
            throw refusal(text, expected + (hasComma ? ", with a point for decimals and no comma" : ""));
        }
        return Double.parseDouble(text) + 0.0; // Adding zero turns -0 into 0.
    }

    private static InputException refusal(String text, String expected) {
        return new InputException("\"" + text + "\" is not " + expected);
    }
}
