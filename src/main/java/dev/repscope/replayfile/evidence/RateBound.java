package dev.repscope.replayfile.evidence;

import dev.repscope.event.Observation;
import dev.repscope.text.Units;
import java.util.Optional;

/** The connection rate that holds back nothing that the client received, and the lower one that the busiest second proves. */
final class RateBound {
    /** The file starts by restating all that the client already had, which says nothing of how fast that came. */
    private static final double OPENING_SECONDS = 1;

    /** The model sends all that as it would to a joining client, and gets this long for it. */
    private static final double CATCH_UP_SECONDS = 0.5;

    /** A bunch header, a block header and a property list (W6, W7). */
    private static final int UPDATE_OVERHEAD_BITS = 46;

    private static final double STEP_BYTES_PER_SECOND = 1_000;

    private final double tickRateHz;
    private double seconds;
    private double firstValueSeconds = Double.POSITIVE_INFINITY;
    private long openingBits;
    private long tickBits;
    private long secondBits;
    private long busiestTickBits;
    private long busiestSecondBits;

    RateBound(double tickRateHz) {
        this.tickRateHz = tickRateHz;
    }

    void beginTick(long number) {
        double nextSeconds = number / tickRateHz;
        secondBits = (long) nextSeconds == (long) seconds ? secondBits : 0;
        tickBits = 0;
        seconds = nextSeconds;
    }

    void addUpdate() {
        add(UPDATE_OVERHEAD_BITS, 0);
    }

    void addValue(int bits, boolean interpolated) {
        add(bits, interpolated ? 0 : bits);
    }

    Optional<Observation> observation() {
        if (busiestSecondBits == 0) {
            return Optional.empty();
        }
        double tickBytes = (double) busiestTickBits / Byte.SIZE;
        double secondBytes = (double) busiestSecondBits / Byte.SIZE;
        double openingBytes = (double) openingBits / Byte.SIZE;
        double neededBytesPerSecond = Math.max(tickBytes * tickRateHz, openingBytes / CATCH_UP_SECONDS);
        return Optional.of(new Observation(
                "NetSpeed",
                Math.ceil(neededBytesPerSecond / STEP_BYTES_PER_SECOND) * STEP_BYTES_PER_SECOND,
                Math.floor(secondBytes),
                "the client received " + Units.bytes(secondBytes)
                        + " of values in one second; this rate also carries its busiest tick (" + Units.bytes(tickBytes)
                        + ") and the " + Units.bytes(openingBytes) + " with which the file starts"));
    }

    private void add(int modelledBits, int recordedBits) {
        firstValueSeconds = Math.min(firstValueSeconds, seconds);
        if (seconds >= firstValueSeconds + OPENING_SECONDS) {
            tickBits += modelledBits;
            secondBits += recordedBits;
            busiestTickBits = Math.max(busiestTickBits, tickBits);
            busiestSecondBits = Math.max(busiestSecondBits, secondBits);
        } else {
            openingBits += modelledBits;
        }
    }
}
