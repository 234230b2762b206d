package dev.repscope.capture;

import dev.repscope.event.EventSink;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.regex.Pattern;

/**
 * Reduces the {@code value} of a change to a long. Equal scalars give equal longs, and a whole number stands for
 * itself, so that an exported value reads back unchanged. Anything else is hashed to 64 bits.
 */
final class ValueHashes {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("0|-?[1-9]\\d{0,19}");
    private static final long FNV_OFFSET = 0xcbf29ce484222325L;
    private static final long FNV_PRIME = 0x100000001b3L;

    private ValueHashes() {}

    static long ofText(String text) {
        return WHOLE_NUMBER.matcher(text).matches() ? ofLargeNumber(new BigDecimal(text)) : hash(text);
    }

    static long ofNumber(double number) {
        boolean whole = Double.isFinite(number) && number == Math.rint(number);
        return whole ? (long) number : usable(Double.doubleToLongBits(number) * FNV_PRIME);
    }

    static long ofLargeNumber(BigDecimal number) {
        BigDecimal canonical = number.stripTrailingZeros();
        BigInteger whole = canonical.toBigInteger();
        boolean standsForItself =
                canonical.scale() <= 0 && whole.bitLength() < Long.SIZE && whole.longValue() != EventSink.NO_VALUE;
        return standsForItself ? whole.longValue() : hash(canonical.toPlainString());
    }

    private static long hash(String text) {
        long hash = FNV_OFFSET;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash ^ text.charAt(i)) * FNV_PRIME;
        }
        return usable(hash);
    }

    private static long usable(long hash) {
        return hash == EventSink.NO_VALUE ? hash + 1 : hash;
    }
}
