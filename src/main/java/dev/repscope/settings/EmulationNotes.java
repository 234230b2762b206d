package dev.repscope.settings;

import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What to tell the author of packet simulation keys (K20, K21). */
final class EmulationNotes {
    private EmulationNotes() {}

    /** Null unless another key, or the lack of one, keeps this one from acting. */
    static @Nullable String whyInert(Key key, ServerValues values) {
        boolean jitter = values.number(Key.PKT_JITTER) > 0;
        boolean lag = values.number(Key.PKT_LAG) > 0;
        return switch (key) {
            case PKT_LAG -> jitter ? "PktJitter overrules it" : null;
            case PKT_LAG_VARIANCE -> jitter || lag ? null : "it is read only with PktLag or PktJitter";
            case PKT_LAG_MIN -> lag && !jitter ? "PktLag overrules it" : null;
            case PKT_LAG_MAX -> jitter || lag ? (jitter ? "PktJitter" : "PktLag") + " overrules it" : null;
            case OUTAGE_AT_SECONDS -> values.number(Key.OUTAGE_MS) > 0 ? null : "it needs Model.OutageMs";
            default -> null;
        };
    }

    /** A line left in an ini after a test changes every figure, so it never applies without a word. */
    static Optional<SettingWarning> onFiles(ServerValues values) {
        return values.all().stream()
                .filter(given -> given.key().home() == KeyHome.PACKET_SIMULATION
                        && given.origin().isFile()
                        && given.key().whyUnmodelled() == null
                        && !values.hasDefaultValue(given.key())
                        && LinkSettings.of(values).impairEveryLink())
                .min(Comparator.comparing(ServerAssignment::key))
                .map(first -> SettingWarning.about(
                        first,
                        SettingWarning.Kind.NOTE,
                        "turns on packet simulation, which a Shipping build does not have; --set"
                                + " PktEmulationProfile=Off leaves it out"
                                + (first.origin().serverOnly()
                                        ? ""
                                        : ". It is read as the server's: clients that have this file apply it too")));
    }
}
