package dev.repscope.project.source;

import java.math.BigInteger;
import java.util.Locale;

/**
 * The value of a C++ expression. A bool is the integer 0 or 1, and NaN stands for a value that is not known.
 *
 * @param integer whether its type is one, so that {@code 1 / 2} is 0
 */
record Quantity(double value, boolean integer) {
    static final Quantity UNKNOWN = real(Double.NaN);

    private static final int LONGEST_LITERAL = 64;

    static Quantity real(double value) {
        return new Quantity(Double.isInfinite(value) ? Double.NaN : value, false);
    }

    static Quantity of(boolean value) {
        return new Quantity(value ? 1 : 0, true);
    }

    static Quantity parse(String literal) {
        String digits = literal.replace("'", "").toLowerCase(Locale.ROOT);
        if (digits.length() > LONGEST_LITERAL) {
            return UNKNOWN;
        }
        if (digits.matches("(0x\\p{XDigit}+|0[0-7]*|[1-9]\\d*)u?l{0,2}")) {
            int radix = digits.startsWith("0x") ? 16 : digits.startsWith("0") ? 8 : 10;
            return new Quantity(new BigInteger(digits.replaceAll("^0x|[ul]", ""), radix).doubleValue(), true);
        }
        return digits.matches("(\\d+\\.?\\d*|\\.\\d+)(e[+-]?\\d+)?f?") ? real(Double.parseDouble(digits)) : UNKNOWN;
    }

    boolean isKnown() {
        return !Double.isNaN(value);
    }

    boolean isFalse() {
        return value == 0;
    }

    boolean isTrue() {
        return isKnown() && value != 0;
    }

    Quantity not() {
        return isKnown() ? of(isFalse()) : UNKNOWN;
    }

    /** As a variable of this type would hold it. */
    Quantity as(String type) {
        return switch (type) {
            case "auto" -> this;
            case "bool" -> not().not();
            case "float", "double" -> real(value);
            case "int", "int32", "int64", "uint32", "uint64", "long", "unsigned", "int16", "uint16", "uint8" ->
                new Quantity(value - value % 1, true);
            default -> UNKNOWN;
        };
    }

    Quantity apply(String operator, Quantity right) {
        if (operator.equals("&&") && (isFalse() || right.isFalse())) {
            return of(false);
        }
        if (operator.equals("||") && (isTrue() || right.isTrue())) {
            return of(true);
        }
        if (!isKnown() || !right.isKnown()) {
            return UNKNOWN;
        }
        return switch (operator) {
            case "&&", "||" -> of(isTrue());
            case "==" -> of(value == right.value);
            case "!=" -> of(value != right.value);
            case "<" -> of(value < right.value);
            case "<=" -> of(value <= right.value);
            case ">" -> of(value > right.value);
            case ">=" -> of(value >= right.value);
            case "+" -> with(right, value + right.value);
            case "-" -> with(right, value - right.value);
            case "*" -> with(right, value * right.value);
            case "/" -> with(right, value / right.value);
            default -> UNKNOWN;
        };
    }

    /** An int32 that overflows, as in {@code 50000 * 50000}, has no value that C++ promises. */
    Quantity with(Quantity other, double result) {
        if (!integer || !other.integer) {
            return real(result);
        }
        return Math.abs(result) <= Integer.MAX_VALUE ? real(result).as("int") : UNKNOWN;
    }
}
