package dev.repscope.event;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The first event of a match.
 *
 * @param tickRateHz the recorded NetServerMaxTickRate
 * @param settings the recorded settings as {@code --set} would spell them, in the order written
 * @param driver a replication system other than the default one
 */
public record Session(
        @Nullable String name,
        double tickRateHz,
        Map<String, String> settings,
        @Nullable String driver,
        @Nullable Source source) {
    public static final double DEFAULT_TICK_RATE_HZ = 30;

    public Session {
        settings = Collections.unmodifiableMap(new LinkedHashMap<>(settings));
    }

    /** Whether it comes from a replay, which holds what was sent and no class settings, flushes or forced updates. */
    public boolean assumesClassSettings() {
        return source != null && source.assumesClassSettings();
    }

    public static Session of(String name, double tickRateHz) {
        return new Session(name, tickRateHz, Map.of(), null, null);
    }
}
