package dev.repscope.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.Collectors;

/** Spells quantities for people, the same in every locale. What is not known, or NaN, is a dash. */
public final class Units {
    public static final String UNKNOWN = "-";

    private static final MathContext THREE_DIGITS = new MathContext(3, RoundingMode.HALF_UP);

    private Units() {}

    public static String count(long count) {
        // A page words thousands of events, nearly all with small numbers, and a format is slow to parse.
        return count > -1000 && count < 1000 ? Long.toString(count) : String.format(Locale.ROOT, "%,d", count);
    }

    /** "1 actor", "2,000 actors". */
    public static String count(long count, String noun) {
        return count(count) + " " + noun + (count == 1 ? "" : "s");
    }

    /** "once", "3 times". */
    public static String times(long count) {
        return count == 1 ? "once" : count(count, "time");
    }

    /** "a, b and 3 more". */
    public static String list(Collection<?> items, int most) {
        String first = items.stream().limit(most).map(Object::toString).collect(Collectors.joining(", "));
        return items.size() > most ? first + " and " + count(items.size() - most) + " more" : first;
    }

    /** Three significant digits, and every digit before the point. */
    public static String number(double value) {
        if (!Double.isFinite(value)) {
            return UNKNOWN;
        }
        return Math.abs(value) >= 100
                ? count(Math.round(value))
                : BigDecimal.valueOf(value)
                        .round(THREE_DIGITS)
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** With every digit that a summary has, so that a broken budget never reads as equal to its limit. */
    public static String exactly(double value) {
        return Double.isFinite(value)
                ? new DecimalFormat("#,##0.########", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(value)
                : UNKNOWN;
    }

    /** To three decimals, for a figure that a reader may want to work on with. */
    public static String precise(double value) {
        return new DecimalFormat("#,##0.###", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(value);
    }

    /** In powers of 1,000, as the engine's rates are. */
    public static String bytes(double bytes) {
        double size = Math.abs(bytes);
        if (size >= 999_500_000) {
            return with(bytes / 1e9, " GB");
        }
        if (size >= 999_500) {
            return with(bytes / 1e6, " MB");
        }
        return size >= 999.5 ? with(bytes / 1e3, " kB") : with(Math.rint(bytes), " B");
    }

    /** A size that was counted in bits, shown in bytes. */
    public static String bits(double bits) {
        return bytes(bits / 8);
    }

    /** In full, so that it can be held against MaxClientRate. */
    public static String bytesPerSecond(double rate) {
        return with(Math.rint(rate), " B/s");
    }

    public static String seconds(double seconds) {
        return with(seconds, " s");
    }

    public static String milliseconds(double milliseconds) {
        return with(milliseconds, " ms");
    }

    /** "2.1 to 5.3 ms" from "2.1 ms" and "5.3 ms", or the one value if both read the same. */
    public static String range(String low, String high) {
        return low.equals(high) ? high : low.split(" ", -1)[0] + " to " + high;
    }

    /** A rate that was counted in bytes, as a host prices it. */
    public static String megabitsPerSecond(double bytesPerSecond) {
        return with(bytesPerSecond * 8 / 1e6, " Mbit/s");
    }

    public static String gigabytes(double gigabytes) {
        return with(gigabytes, " GB");
    }

    /** A moment of the match, fine enough to name its tick. */
    public static String moment(double seconds) {
        return String.format(Locale.ROOT, "%.2f s", seconds);
    }

    public static String metres(double centimetres) {
        return with(centimetres / 100, " m");
    }

    /** {@code share} is 1 for the whole. */
    public static String percent(double share) {
        return with(share * 100, "%");
    }

    /** A difference, as a share. */
    public static String signedPercent(double share) {
        return (share > 0 ? "+" : "") + percent(share);
    }

    private static String with(double value, String unit) {
        return Double.isFinite(value) ? number(value) + unit : UNKNOWN;
    }
}
