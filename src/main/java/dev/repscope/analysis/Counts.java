package dev.repscope.analysis;

import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Miss;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ObjLongConsumer;

/** The counters of a match, a connection or a class. They no longer change once an analysis is handed out. */
@SuppressWarnings("EnumOrdinal") // The ordinals index arrays that never leave this class.
public final class Counts {
    private static final Counter[] COUNTERS = Counter.values();

    private final long[] counters = new long[COUNTERS.length];
    private final long[] closes = new long[CloseReason.values().length];
    private final long[] misses = new long[Miss.values().length];

    /** The part of the misses that belongs to no connection, and that a sample therefore counts in full. */
    private final long[] missesWithoutConnection = new long[Miss.values().length];

    Counts() {}

    public long get(Counter counter) {
        return counters[counter.ordinal()];
    }

    /** All bunches, with their headers. */
    public long bunchBits() {
        return Counter.PARTS_OF_A_BUNCH.stream().mapToLong(this::get).sum();
    }

    public long closes(CloseReason reason) {
        return closes[reason.ordinal()];
    }

    /** Per (call, connection). */
    public long rpcsMissed(Miss reason) {
        return misses[reason.ordinal()];
    }

    public long rpcsMissed() {
        return Arrays.stream(misses).sum();
    }

    /** Every count by its path in the summary, such as {@code bytes} or {@code closes.relevancy}. */
    public Map<String, Long> byPath() {
        Map<String, Long> paths = new LinkedHashMap<>();
        for (Counter counter : Counter.values()) {
            paths.put(counter.id(), get(counter));
            if (counter == Counter.PACKETS) {
                paths.put("bunchBits", bunchBits());
            }
        }
        for (CloseReason reason : CloseReason.values()) {
            paths.put("closes." + reason.id(), closes(reason));
        }
        for (Miss reason : Miss.values()) {
            paths.put("rpcsMissed." + reason.id(), rpcsMissed(reason));
        }
        return paths;
    }

    void add(Counter counter, long amount) {
        counters[counter.ordinal()] += amount;
    }

    void addCloses(CloseReason reason, long times) {
        closes[reason.ordinal()] += times;
    }

    void addMisses(Miss reason, long times) {
        misses[reason.ordinal()] += times;
    }

    /** Such a miss is always noticeable. */
    void addMissWithoutConnection(Miss reason) {
        addMisses(reason, 1);
        add(Counter.NOTICEABLE_MISSES, 1);
        missesWithoutConnection[reason.ordinal()]++;
    }

    /** As if the connections had been {@code scale} times as many. */
    Counts scaledUp(double scale) {
        Counts scaled = new Counts();
        Arrays.setAll(scaled.counters, i -> Math.round(counters[i] * scale));
        Arrays.setAll(scaled.closes, i -> Math.round(closes[i] * scale));
        Arrays.setAll(scaled.misses, i -> scaledUp(misses[i], missesWithoutConnection[i], scale));
        scaled.counters[Counter.NOTICEABLE_MISSES.ordinal()] = scaledUp(
                get(Counter.NOTICEABLE_MISSES),
                Arrays.stream(missesWithoutConnection).sum(),
                scale);
        return scaled;
    }

    private static long scaledUp(long count, long countedInFull, double scale) {
        return countedInFull + Math.round((double) (count - countedInFull) * scale);
    }

    /** Tells each counter that has gained on {@code earlier}, which then catches up. */
    void passOnGrowth(Counts earlier, ObjLongConsumer<Counter> grown) {
        for (int i = 0; i < counters.length; i++) {
            if (counters[i] != earlier.counters[i]) {
                grown.accept(COUNTERS[i], counters[i] - earlier.counters[i]);
                earlier.counters[i] = counters[i];
            }
        }
    }

    /** The same for one reason's closes. */
    long takeGrowth(Counts earlier, CloseReason reason) {
        long growth = closes(reason) - earlier.closes(reason);
        earlier.closes[reason.ordinal()] += growth;
        return growth;
    }

    void addAll(Counts other) {
        Arrays.setAll(counters, i -> counters[i] + other.counters[i]);
        Arrays.setAll(closes, i -> closes[i] + other.closes[i]);
        Arrays.setAll(misses, i -> misses[i] + other.misses[i]);
        Arrays.setAll(missesWithoutConnection, i -> missesWithoutConnection[i] + other.missesWithoutConnection[i]);
    }
}
