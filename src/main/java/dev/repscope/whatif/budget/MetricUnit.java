package dev.repscope.whatif.budget;

import dev.repscope.text.Units;
import java.util.Arrays;

/** The unit of a metric, which the end of its name tells. */
enum MetricUnit {
    BYTES_PER_SECOND(".*bytesper(connection)?second", " B/s"),
    BITS_PER_SECOND(".*bitsperconnectionsecond", " bits/s"),
    PER_SECOND(".*perconnectionsecond", "/s"),
    MEGABITS_PER_SECOND(".*megabitspersecond", " Mbit/s"),
    GIGABYTES(".*gigabytesperplayerhour", " GB"),
    MILLISECONDS(".*(replication|frame)ms(\\.low|\\.high)?", " ms"),
    BYTES(".*bytes", " B"),
    BITS(".*bits", " bits"),
    SECONDS(".*seconds", " s"),
    CENTIMETRES(".*cm", " cm"),
    /** From 0 to 1. */
    SHARE(".*share", ""),
    COUNT(".*", "");

    private final String names;
    private final String suffix;

    MetricUnit(String names, String suffix) {
        this.names = names;
        this.suffix = suffix;
    }

    static MetricUnit of(String metric) {
        return Arrays.stream(values())
                .filter(unit -> metric.matches("(?is)" + unit.names))
                .findFirst()
                .orElseThrow();
    }

    String spell(double value) {
        return Double.isNaN(value) ? Units.UNKNOWN : Units.exactly(value) + suffix;
    }
}
