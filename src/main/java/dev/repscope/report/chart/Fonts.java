package dev.repscope.report.chart;

import java.awt.Font;
import java.awt.font.FontRenderContext;

/** The charts' type. A logical font falls back on whichever installed font has the script of a name. */
public final class Fonts {
    public static final String HOW_TO_INSTALL = "install fontconfig and a font (Debian or Ubuntu: apt install"
            + " fontconfig fonts-dejavu-core; Fedora: dnf install fontconfig dejavu-sans-fonts; Alpine: apk add"
            + " fontconfig font-dejavu)";

    private static final int LONGEST_LABEL = 44;

    private Fonts() {}

    /** Whether text can be drawn. Call it before any other use of AWT, which must be told that there is no screen. */
    public static boolean areAvailable() {
        System.setProperty("java.awt.headless", "true");
        try {
            return widthOf("RepScope", label()) > 0;
        } catch (RuntimeException | LinkageError | InternalError noFontOrNoFontLibrary) {
            return false;
        }
    }

    static Font title() {
        return new Font(Font.SANS_SERIF, Font.BOLD, 20);
    }

    static Font heading() {
        return new Font(Font.SANS_SERIF, Font.BOLD, 14);
    }

    static Font text() {
        return new Font(Font.SANS_SERIF, Font.PLAIN, 14);
    }

    static Font label() {
        return new Font(Font.SANS_SERIF, Font.PLAIN, 13);
    }

    static double widthOf(String text, Font font) {
        return font.getStringBounds(text, new FontRenderContext(null, true, true))
                .getWidth();
    }

    /** One line of bounded length. It keeps both ends, since names tend to differ at the last. */
    static String shortened(String name) {
        int[] letters = name.replaceAll("[\\p{Cc}\\p{Cf}]", " ").codePoints().toArray();
        if (letters.length <= LONGEST_LABEL) {
            return new String(letters, 0, letters.length);
        }
        int head = LONGEST_LABEL / 3;
        int tail = LONGEST_LABEL - head - 1;
        return new String(letters, 0, head) + "…" + new String(letters, letters.length - tail, tail);
    }
}
