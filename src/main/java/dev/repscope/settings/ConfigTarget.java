package dev.repscope.settings;

import org.jspecify.annotations.Nullable;

/**
 * The build whose config layers are read.
 *
 * @param platform as the project's folders spell it. {@code Win64} and {@code LinuxServer} are understood too
 * @param customConfig a target's CustomConfig, which names a folder in {@code Config/Custom}
 */
public record ConfigTarget(
        @Nullable String platform, @Nullable String customConfig) {
    /** Only the layers that every build reads. */
    public static final ConfigTarget ANY = new ConfigTarget(null, null);

    public ConfigTarget {
        if (platform != null) {
            platform = platform.strip().replaceFirst("(?i)(?<=.)Server$", "").replaceFirst("(?i)^Win64$", "Windows");
        }
    }
}
