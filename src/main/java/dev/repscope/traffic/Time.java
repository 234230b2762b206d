package dev.repscope.traffic;

/** Compares times, which are equal when less than a microsecond apart (Z2). */
public final class Time {
    public static final double TOLERANCE_SECONDS = 1e-6;

    private Time() {}

    public static boolean exceeds(double seconds, double limitSeconds) {
        return seconds - limitSeconds >= TOLERANCE_SECONDS;
    }

    /** {@link #exceeds} as a number, for loops in which a branch could not be predicted. */
    public static int oneIfExceeds(double seconds, double limitSeconds) {
        return (int) (~Double.doubleToRawLongBits(seconds - limitSeconds - TOLERANCE_SECONDS) >>> 63);
    }

    public static boolean reaches(double seconds, double limitSeconds) {
        return seconds - limitSeconds > -TOLERANCE_SECONDS;
    }

    /** The first tick that is at or after {@code seconds}. */
    public static long ticksToReach(double seconds, double tickRateHz) {
        return (long) Math.floor((seconds - TOLERANCE_SECONDS) * tickRateHz) + 1;
    }
}
