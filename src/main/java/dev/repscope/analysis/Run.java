package dev.repscope.analysis;

import dev.repscope.settings.SettingLayers;

/** How to replay a match. */
public record Run(SettingLayers layers, Window window, long seed, int threads) {
    public static final long DEFAULT_SEED = 1;
    public static final Run DEFAULT = new Run(SettingLayers.NONE, Window.WHOLE, DEFAULT_SEED, 1);

    /** The same run with one more {@code KEY=VALUE} on top. */
    public Run with(String assignment) {
        return new Run(layers.with(assignment), window, seed, threads);
    }

    public Run onThreads(int count) {
        return new Run(layers, window, seed, count);
    }
}
