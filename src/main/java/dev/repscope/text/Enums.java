package dev.repscope.text;

import java.util.Locale;

/** Enum constants as the outputs spell them. */
public final class Enums {
    private Enums() {}

    /** {@code NOT_RELEVANT} as {@code not-relevant}. */
    public static String idOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
