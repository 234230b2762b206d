package dev.repscope.analysis.series;

/** Something that is kept over time. Its values are whole and never negative. */
public interface Metered {
    /** How the values of two seconds, connections or classes become one. */
    enum Merge {
        SUM,
        MAX,
        MIN;

        public long of(long one, long other) {
            return switch (this) {
                case SUM -> one + other;
                case MAX -> Math.max(one, other);
                case MIN -> Math.min(one, other);
            };
        }
    }

    String id();

    default Merge merge() {
        return Merge.SUM;
    }

    /** Whether it is the server's, and so the same whichever connection is asked about. */
    default boolean isOfTheServer() {
        return false;
    }
}
