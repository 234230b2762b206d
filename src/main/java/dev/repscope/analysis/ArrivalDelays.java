package dev.repscope.analysis;

import it.unimi.dsi.fastutil.longs.LongLongBiConsumer;

/**
 * One class's waits on one connection, from a change to its sending and on to its arrival. Nearly always the second is
 * the first plus the link's usual trip, and then only the first is counted.
 */
final class ArrivalDelays {
    private final Repeats usualWaits = new Repeats();
    private final Repeats otherWaits = new Repeats();
    private final Repeats otherArrivals = new Repeats();

    /** For a value that arrives after the usual trip. */
    void addUsual(double waitedSeconds) {
        usualWaits.add(waitedSeconds);
    }

    void addWait(double waitedSeconds) {
        otherWaits.add(waitedSeconds);
    }

    void addArrival(double delaySeconds) {
        otherArrivals.add(delaySeconds);
    }

    /** Moves all that it holds to the class's totals, and tells {@code waits} the milliseconds of each with their count. */
    void drainTo(ClassStats total, double usualTripSeconds, LongLongBiConsumer waits) {
        usualWaits.copyTo(total.arrivalSeconds(), usualTripSeconds, (millis, count) -> {});
        usualWaits.drainTo(total.stalenessSeconds(), waits);
        otherWaits.drainTo(total.stalenessSeconds(), waits);
        otherArrivals.drainTo(total.arrivalSeconds(), (millis, count) -> {});
    }
}
