package dev.repscope.analysis;

import dev.repscope.traffic.Call;
import dev.repscope.traffic.Miss;
import java.util.function.ObjLongConsumer;

/** What became of one function's calls of one step on one connection. One object, so that a delivery fetches no more. */
@SuppressWarnings("EnumOrdinal") // The ordinals index an array that never leaves this class.
final class CallOutcomes {
    private static final Miss[] REASONS = Miss.values();

    final Call first;
    final int second;
    long delivered;
    long bits;
    double delaySeconds;
    double longestDelaySeconds;

    /** False once it has joined the totals. */
    boolean open = true;

    private final long[] misses = new long[REASONS.length];

    CallOutcomes(Call first) {
        this.first = first;
        this.second = PerSecond.secondOf(first.seconds());
    }

    void addDelivery(double afterSeconds) {
        delivered++;
        delaySeconds += afterSeconds;
        longestDelaySeconds = Math.max(longestDelaySeconds, afterSeconds);
    }

    void addMisses(Miss reason, int times) {
        misses[reason.ordinal()] += times;
    }

    void forEachMiss(ObjLongConsumer<Miss> times) {
        for (Miss reason : REASONS) {
            if (misses[reason.ordinal()] > 0) {
                times.accept(reason, misses[reason.ordinal()]);
            }
        }
    }
}
