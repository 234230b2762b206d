package dev.repscope.text;

import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Escapes the characters that JSON allows as they are, but that a terminal would act on. */
public final class ControlEscapes extends CharacterEscapes {
    private static final int DELETE = 0x7F;

    /** Whether a character steers the display, by a control sequence, a line break or a change of direction. */
    public static boolean isControl(int character) {
        return Character.isISOControl(character)
                || (character >= 0x2028 && character <= 0x202E)
                || (character >= 0x2066 && character <= 0x2069);
    }

    /** Makes untrusted text fit for one line: control characters are escaped, as are those that XML or UTF-8 cannot hold. */
    public static String spellOut(String text) {
        StringBuilder plain = new StringBuilder(text.length());
        text.codePoints().forEach(character -> {
            boolean unwritable =
                    Character.getType(character) == Character.SURROGATE || character == 0xFFFE || character == 0xFFFF;
            if (unwritable || isControl(character)) {
                plain.append(escape((char) character));
            } else {
                plain.appendCodePoint(character);
            }
        });
        return plain.toString();
    }

    public static String escape(char character) {
        return "\\u" + HexFormat.of().toHexDigits(character);
    }

    @Override
    public int[] getEscapeCodesForAscii() {
        int[] codes = standardAsciiEscapesForJSON();
        codes[DELETE] = ESCAPE_STANDARD;
        return codes;
    }

    @Override
    public @Nullable SerializableString getEscapeSequence(int character) {
        return isControl(character) ? new SerializedString(escape((char) character)) : null;
    }
}
