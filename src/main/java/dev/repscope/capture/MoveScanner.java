package dev.repscope.capture;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.repscope.event.EventSink;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Reads a move as writers usually spell it, straight from its bytes: nine lines in ten of a large capture are such, and
 * the JSON parser takes several times as long over each. Any other line, right or wrong, is left to the parser.
 */
final class MoveScanner {
    /** Few enough to be within the limit on ids. */
    private static final int MAX_WHOLE_DIGITS = 15;

    private static final int MAX_NUMBER_LENGTH = 32;

    private static final byte[] EVENT = ascii("{\"e\":");
    private static final byte[] MOVE = ascii("\"move\",");
    private static final byte[] ACTOR = ascii("\"actor\":");
    private static final byte[] POSITION = ascii("\"position\":");
    private static final byte[] BITS = ascii("\"bits\":");

    private final char[] characters = new char[MAX_NUMBER_LENGTH];
    private byte[] bytes = {};
    private int position;
    private int end;
    private boolean matches;

    /** False, with nothing played, if the text from {@code from} up to {@code to} is not a move in that spelling. */
    boolean play(byte[] text, int from, int to, EventSink sink) {
        bytes = text;
        position = from;
        end = to;
        if (!skip(EVENT) || !skip(MOVE)) {
            return false;
        }
        matches = skip(ACTOR);
        long actor = wholeNumber();
        matches &= skip(',') && skip(POSITION) && skip('[');
        double x = number();
        matches &= skip(',');
        double y = number();
        matches &= skip(',');
        double z = number();
        matches &= skip(']');
        long bits = EventSink.NO_BITS;
        if (skip(',')) {
            matches &= skip(BITS);
            bits = wholeNumber();
        }
        if (!matches || !skip('}') || position != end || bits > Integer.MAX_VALUE) {
            return false;
        }
        sink.move(actor, x, y, z, (int) bits, false);
        return true;
    }

    private double number() {
        int start = position;
        boolean negative = skip('-');
        skipWholePart();
        if (isAt('.')) {
            position++;
            matches &= skipDigits() > 0;
        }
        int length = position - start;
        matches &= length <= characters.length;
        if (!matches) {
            return Double.NaN;
        }
        for (int i = 0; i < length; i++) {
            characters[i] = (char) bytes[start + i];
        }
        double value = NumberInput.parseDouble(characters, 0, length, /* useFastParser= */ true);
        // A negative zero is left to the JSON parser, so that both readers give it the same sign.
        matches = !negative || value != 0;
        return value;
    }

    private long wholeNumber() {
        int start = position;
        skipWholePart();
        matches &= position - start <= MAX_WHOLE_DIGITS;
        long value = 0;
        for (int at = start; at < position; at++) {
            value = 10 * value + bytes[at] - '0';
        }
        return value;
    }

    private void skipWholePart() {
        boolean leadingZero = isAt('0');
        int count = skipDigits();
        matches &= count == 1 || (count > 1 && !leadingZero);
    }

    private int skipDigits() {
        int start = position;
        while (position < end && bytes[position] >= '0' && bytes[position] <= '9') {
            position++;
        }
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
