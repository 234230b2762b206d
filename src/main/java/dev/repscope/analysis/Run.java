package dev.repscope.analysis;

import dev.repscope.event.EventSource;
import dev.repscope.event.InputException;
import dev.repscope.event.Session;
import dev.repscope.players.Lineup;
import dev.repscope.players.Scaling;
import dev.repscope.settings.SettingLayers;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * How to replay a match.
 *
 * @param sampleSize the most connections to replay
 * @param recorded the match itself, for a what-if that must read ahead; null until the run is put {@link #on} one
 */
public record Run(
        SettingLayers layers,
        Window window,
        long seed,
        int threads,
        CountedConnections connections,
        int sampleSize,
        @Nullable AsRecorded recorded) {
    /** A tick's turns are too short to share out among more. */
    public static final int MAX_USEFUL_THREADS = 8;

    public static final long DEFAULT_SEED = 1;
    public static final int NO_SAMPLE = Integer.MAX_VALUE;
    public static final Run DEFAULT = new Run(SettingLayers.NONE, Window.WHOLE, DEFAULT_SEED, 1);

    /** One that counts every connection. */
    public Run(SettingLayers layers, Window window, long seed, int threads) {
        this(layers, window, seed, threads, CountedConnections.ALL, NO_SAMPLE, null);
    }

    /** The same run with one more {@code KEY=VALUE} on top. */
    public Run with(String assignment) {
        return new Run(layers.with(assignment), window, seed, threads, connections, sampleSize, recorded);
    }

    /** The same, for a setting that came from {@code option}, which errors then name. */
    public Run with(String assignment, String option) {
        try {
            return new Run(layers.with(assignment, option), window, seed, threads, connections, sampleSize, recorded);
        } catch (InputException e) {
            throw e.at(option);
        }
    }

    public Run onThreads(int count) {
        return new Run(layers, window, seed, count, connections, sampleSize, recorded);
    }

    public Run within(Window counted) {
        return new Run(layers, counted, seed, threads, connections, sampleSize, recorded);
    }

    public Run counting(CountedConnections counted) {
        return new Run(layers, window, seed, threads, counted, sampleSize, recorded);
    }

    public Run sampling(int size) {
        return new Run(layers, window, seed, threads, connections, size, recorded);
    }

    public Run on(AsRecorded match) {
        return new Run(layers, window, seed, threads, connections, sampleSize, match);
    }

    /** Empty if every connection is replayed. Runs that differ only in other settings than Players share theirs. */
    public Optional<Sample> sample() {
        if (sampleSize == NO_SAMPLE) {
            return Optional.empty();
        }
        Roster roster = Objects.requireNonNull(recorded, "a sample needs a run that is on a match")
                .roster(this);
        return Sample.draw(sampleSize, roster.secondsWithin(window), seed);
    }

    /** What the Players setting does to the match; empty if nothing. */
    public Optional<Scaling> scaling(Session session) {
        OptionalInt players = layers.resolve(session).players();
        if (players.isEmpty()) {
            return Optional.empty();
        }
        Lineup lineup = Objects.requireNonNull(recorded, "Players needs a run that is on a match")
                .lineup();
        return Scaling.to(players.getAsInt(), session, lineup, seed);
    }

    /** What the Players setting makes up, in words; empty if nothing. */
    public Optional<String> extrapolation(Session session) {
        return scaling(session).map(Scaling::assumptions);
    }

    /** The match with as many players as this run wants, for whatever reads it without an {@link Analyzer}. */
    public EventSource scaled(EventSource match) {
        return Optional.ofNullable(recorded)
                .flatMap(known -> scaling(known.session()))
                .<EventSource>map(scaling -> sink -> match.playInto(scaling.into(sink)))
                .orElse(match);
    }
}
