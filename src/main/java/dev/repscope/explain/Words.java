package dev.repscope.explain;

import dev.repscope.text.Units;
import java.util.List;
import java.util.Locale;

/** Numbers and lists as an answer prints them. */
final class Words {
    /** Half of the last digit of a printed time. */
    static final double ROUNDING_SECONDS = 0.005;

    private Words() {}

    static String seconds(double seconds) {
        return String.format(Locale.ROOT, "%.2f s", seconds);
    }

    /** Rounded down, so that what is just inside a cull distance never reads as on it. */
    static String metres(double centimetres) {
        return number(Math.floor(centimetres / 10 + 1e-6) / 10) + " m";
    }

    static String bytes(double bytes) {
        return number(Math.rint(bytes)) + " B";
    }

    static String number(double value) {
        return Units.precise(value);
    }

    static String count(long count, String noun) {
        return number((double) count) + " " + noun + (count == 1 ? "" : "s");
    }

    static String times(long count) {
        return count == 1 ? "once" : count(count, "time");
    }

    static String list(List<String> items, int most) {
        return items.size() <= most
                ? String.join(", ", items)
                : String.join(", ", items.subList(0, most)) + " and " + number(items.size() - most) + " more";
    }

    static String sentence(String clause) {
        return Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + ".";
    }
}
