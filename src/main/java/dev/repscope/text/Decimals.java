package dev.repscope.text;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Spells a finite number for programs: to six decimals, without trailing zeros or an exponent, on every JDK alike. */
public final class Decimals {
    private static final int PLACES = 6;

    private Decimals() {}

    /** A tie goes to the even digit: 1/128 is 0.007812. */
    public static String spell(double number) {
        // Nearly all of a long timeline is whole numbers, which are spared the arithmetic.
        return number == (int) number
                ? Integer.toString((int) number)
                : plain(new BigDecimal(number).setScale(PLACES, RoundingMode.HALF_EVEN));
    }

    /** A tie goes away from 0, as it always has in the CSV tables: 1/128 is 0.007813. */
    public static String spellHalfUp(double number) {
        long millionths = Math.round(Math.abs(number) * 1e6);
        return plain(BigDecimal.valueOf(number < 0 ? -millionths : millionths, PLACES));
    }

    private static String plain(BigDecimal rounded) {
        return rounded.stripTrailingZeros().toPlainString();
    }
}
