package dev.repscope.capture;

import dev.repscope.event.EventSink;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Reads a move as writers usually spell it, straight from its bytes: nine lines in ten of a large capture are such, and
 * the JSON parser takes several times as long over each. Any other line, right or wrong, is left to the parser.
 */
final class PlainMoves {
    /** A double holds this many digits exactly, so one division rounds just as the parser does. */
    private static final int MAX_DIGITS = 15;

    private static final byte[] EVENT = ascii("{\"e\":");
    private static final byte[] MOVE = ascii("\"move\",");
    private static final byte[] ACTOR = ascii("\"actor\":");
    private static final byte[] POSITION = ascii("\"position\":");
    private static final byte[] BITS = ascii("\"bits\":");

    private byte[] bytes = {};
    private int position;
    private int end;
    private boolean plain;

    // The digits of the number being read.
    private long digits;
    private int digitCount;

    /** False, with nothing played, if the text from {@code from} up to {@code to} is not a plain move. */
    boolean play(byte[] text, int from, int to, EventSink sink) {
        bytes = text;
        position = from;
        end = to;
        if (!skip(EVENT) || !skip(MOVE)) {
            return false;
        }
        plain = skip(ACTOR);
        long actor = wholeNumber();
        plain &= skip(',') && skip(POSITION) && skip('[');
        double x = number();
        plain &= skip(',');
        double y = number();
        plain &= skip(',');
        double z = number();
        plain &= skip(']');
        long bits = EventSink.NO_BITS;
        if (skip(',')) {
            plain &= skip(BITS);
            bits = wholeNumber();
        }
        if (!plain || !skip('}') || position != end || bits > Integer.MAX_VALUE) {
            return false;
        }
        sink.move(actor, x, y, z, (int) bits, false);
        return true;
    }

    private double number() {
        boolean negative = skip('-');
        wholeNumber();
        double scale = 1;
        if (isAt('.')) {
            position++;
            int decimals = readDigits();
            plain &= decimals > 0;
            for (int i = 0; i < decimals; i++) {
                scale *= 10;
            }
        }
        // Whether a zero keeps its sign is for the parser to say.
        plain &= !negative || digits != 0;
        return (double) (negative ? -digits : digits) / scale;
    }

    private long wholeNumber() {
        digits = 0;
        digitCount = 0;
        boolean leadingZero = isAt('0');
        int count = readDigits();
        plain &= count == 1 || (count > 1 && !leadingZero);
        return digits;
    }

    private int readDigits() {
        int start = position;
        for (; position < end && bytes[position] >= '0' && bytes[position] <= '9'; position++) {
            digits = 10 * digits + bytes[position] - '0';
        }
        digitCount += position - start;
        plain &= digitCount <= MAX_DIGITS;
        return position - start;
    }

    private boolean skip(byte[] word) {
        int after = position + word.length;
        return after <= end && Arrays.equals(bytes, position, after, word, 0, word.length) && skipTo(after);
    }

    private boolean skip(char character) {
        return isAt(character) && skipTo(position + 1);
    }

    /** Some writers put a space after each colon and comma. */
    private boolean skipTo(int after) {
        position = after;
        if (isAt(' ') && bytes[after - 1] != '-') {
            position++;
        }
        return true;
    }

    private boolean isAt(char character) {
        return position < end && bytes[position] == character;
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
