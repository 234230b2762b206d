package dev.repscope.text;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Spells a finite number for programs: to six decimals, without trailing zeros or an exponent, on every JDK alike. */
public final class Decimals {
    private static final int PLACES = 6;
    private static final int MILLION = 1_000_000;

    private Decimals() {}

    /** A tie goes to the even digit: 1/128 is 0.007812. */
    public static String spell(double number) {
        double millionths = number * MILLION;
        // A page has a million numbers, and only one that is huge or next to a tie needs the exact arithmetic.
        if (Math.abs(millionths) < 1e13 && Math.abs(millionths - Math.rint(millionths)) < 0.49) {
            return ofMillionths((long) Math.rint(millionths));
        }
        return new BigDecimal(number)
                .setScale(PLACES, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** A tie goes away from 0, as it always has in the CSV tables: 1/128 is 0.007813. */
    public static String spellHalfUp(double number) {
        long millionths = Math.round(Math.abs(number) * MILLION);
        return ofMillionths(number < 0 ? -millionths : millionths);
    }

    private static String ofMillionths(long millionths) {
        StringBuilder text = new StringBuilder(millionths < 0 ? "-" : "").append(Math.abs(millionths) / MILLION);
        int rest = (int) (Math.abs(millionths) % MILLION);
        if (rest > 0) {
            text.append('.');
        }
        for (int unit = MILLION / 10; rest > 0; rest %= unit, unit /= 10) {
            text.append((char) ('0' + rest / unit));
        }
        return text.toString();
    }
}
