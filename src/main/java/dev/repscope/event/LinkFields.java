package dev.repscope.event;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known of a connection's link. Null leaves a field as it was. */
public record LinkFields(
        @Nullable Integer netSpeedBytesPerSecond,
        @Nullable Double rttMs,
        @Nullable Boolean silent,
        @Nullable Boolean replay,
        @Nullable List<String> groups) {
    public static final LinkFields UNCHANGED = new LinkFields(null, null, null, null, null);
}
