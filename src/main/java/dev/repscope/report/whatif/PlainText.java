package dev.repscope.report.whatif;

import dev.repscope.capture.ControlEscapes;

/** Makes untrusted text fit for one line of a file. */
final class PlainText {
    private PlainText() {}

    /** Spells out control characters, and the few others that XML or UTF-8 cannot hold. */
    static String of(String text) {
        StringBuilder plain = new StringBuilder();
        text.codePoints().forEach(character -> {
            boolean unwritable =
                    Character.getType(character) == Character.SURROGATE || character == 0xFFFE || character == 0xFFFF;
            if (unwritable || ControlEscapes.isControl(character)) {
                plain.append(ControlEscapes.escape((char) character));
            } else {
                plain.appendCodePoint(character);
            }
        });
        return plain.toString();
    }
}
