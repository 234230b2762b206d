package dev.repscope.capture;

import dev.repscope.event.EventSink;
import dev.repscope.event.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * Splits UTF-8 text at LF, CRLF or CR, and serves as a stream of the current line alone. One JSON parser can so read a
 * whole capture, and still never run from a broken line into the next.
 */
final class Lines extends BulkInputStream {
    static final int MAX_LINE_BYTES = 4 << 20;

    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
    private static final byte[] REPLACEMENT_CHARACTER = {(byte) 0xEF, (byte) 0xBF, (byte) 0xBD};
    private static final byte DOS_END_OF_FILE = 0x1A;

    private final InputStream in;
    private byte[] buffer = new byte[1 << 16];
    private int filled;
    private int position;
    private int lineEnd;
    private int nextLine;
    private long number;
    private boolean afterCarriageReturn;
    private boolean last;

    Lines(InputStream in) {
        this.in = in;
    }

    /**
     * Moves to the next line that is not blank, if there is one.
     *
     * @throws TruncatedTextException if the text breaks off
     */
    boolean next() throws IOException {
        while (!last) {
            number++;
            findLine();
            trim();
            if (position < lineEnd) {
                return true;
            }
        }
        return false;
    }

    /** The current line's number, counted from 1. */
    long number() {
        return number;
    }

    boolean hasUnreadBytes() {
        return position < lineEnd;
    }

    /** The next byte of a line that {@link #hasUnreadBytes}. */
    byte peek() {
        return buffer[position];
    }

    /** Plays the current line and uses it up, if the scanner takes it as a move. */
    boolean playInto(MoveScanner moves, EventSink sink) {
        boolean played = moves.play(buffer, position, lineEnd, sink);
        position = played ? lineEnd : position;
        return played;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws TruncatedTextException {
        if (!hasUnreadBytes()) {
            if (last) {
                throw new TruncatedTextException("the last line is unfinished");
            }
            throw new InputException("the line ends before its event does; expected one whole JSON object a line");
        }
        int count = Math.min(length, lineEnd - position);
        System.arraycopy(buffer, position, into, offset, count);
        position += count;
        return count;
    }

    private void findLine() throws IOException {
        position = nextLine;
        if (afterCarriageReturn && (position < filled || fill()) && buffer[position] == '\n') {
            position++;
        }
        int length = lengthFrom(0);
        while (position + length == filled && !last) {
            last = !fill();
            length = lengthFrom(length);
        }
        lineEnd = position + length;
        nextLine = lineEnd + 1;
        if (!last) {
            afterCarriageReturn = buffer[lineEnd] == '\r';
            if (buffer[lineEnd] == 0) {
                throw new TruncatedTextException(
                        "zero bytes stand in place of text, as after a crash or a change of encoding");
            }
        }
    }

    /** The length of the line as far as it is in the buffer, given that it is at least {@code known}. */
    private int lengthFrom(int known) {
        int index = position + known;
        while (index < filled && !endsLine(buffer[index])) {
            index++;
        }
        if (index - position > MAX_LINE_BYTES) {
            throw new InputException("the line is longer than the limit of " + (MAX_LINE_BYTES >> 20) + " MiB");
        }
        return index - position;
    }

    private static boolean endsLine(byte character) {
        return character <= '\r' && (character == '\n' || character == '\r' || character == 0);
    }

    private boolean fill() throws IOException {
        if (position > 0) {
            System.arraycopy(buffer, position, buffer, 0, filled - position);
            filled -= position;
            position = 0;
        } else if (filled == buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.min(2 * buffer.length, MAX_LINE_BYTES + 1));
        }
        int count = in.read(buffer, filled, buffer.length - filled);
        filled += Math.max(count, 0);
        return count >= 0;
    }

    private void trim() {
        // Joining files leaves a byte order mark at the start of any line.
        if (holdsAt(position, BYTE_ORDER_MARK)) {
            position += BYTE_ORDER_MARK.length;
        }
        // This is what remains of a UTF-16 character that the end of the file cut in half.
        if (last && holdsAt(lineEnd - REPLACEMENT_CHARACTER.length, REPLACEMENT_CHARACTER)) {
            lineEnd -= REPLACEMENT_CHARACTER.length;
        }
        while (position < lineEnd && isBlank(buffer[position])) {
            position++;
        }
        while (position < lineEnd && isBlank(buffer[lineEnd - 1])) {
            lineEnd--;
        }
    }

    private boolean holdsAt(int index, byte[] character) {
        int after = index + character.length;
        return index >= position
                && after <= lineEnd
                && Arrays.equals(buffer, index, after, character, 0, character.length);
    }

    private static boolean isBlank(byte character) {
        return character == ' ' || character == '\t' || character == DOS_END_OF_FILE;
    }
}
