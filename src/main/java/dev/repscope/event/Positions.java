package dev.repscope.event;

/** Positions are kept to 0.01 cm. */
public final class Positions {
    private static final double STEPS_PER_CM = 100;

    private Positions() {}

    /** The nearest whole number of hundredths of a centimetre. */
    public static long toSteps(double centimetres) {
        return Math.round(centimetres * STEPS_PER_CM);
    }

    public static double toCentimetres(long steps) {
        return steps / STEPS_PER_CM;
    }
}
