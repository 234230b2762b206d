package dev.repscope.analysis;

import dev.repscope.event.InputException;
import dev.repscope.settings.SettingLayers;

/** How to replay a match. */
public record Run(SettingLayers layers, Window window, long seed, int threads, CountedConnections connections) {
    /** A tick's turns are too short to share out among more. */
    public static final int MAX_USEFUL_THREADS = 8;

    public static final long DEFAULT_SEED = 1;
    public static final Run DEFAULT = new Run(SettingLayers.NONE, Window.WHOLE, DEFAULT_SEED, 1);

    /** One that counts every connection. */
    public Run(SettingLayers layers, Window window, long seed, int threads) {
        this(layers, window, seed, threads, CountedConnections.ALL);
    }

    /** The same run with one more {@code KEY=VALUE} on top. */
    public Run with(String assignment) {
        return new Run(layers.with(assignment), window, seed, threads, connections);
    }

    /** The same, for a setting that came from {@code option}, which errors then name. */
    public Run with(String assignment, String option) {
        try {
            return new Run(layers.with(assignment, option), window, seed, threads, connections);
        } catch (InputException e) {
            throw e.at(option);
        }
    }

    public Run onThreads(int count) {
        return new Run(layers, window, seed, count, connections);
    }

    public Run within(Window counted) {
        return new Run(layers, counted, seed, threads, connections);
    }

    public Run counting(CountedConnections counted) {
        return new Run(layers, window, seed, threads, counted);
    }
}
