package dev.repscope.analysis.series;

/** What is kept over time besides the summary's counters. A <em>detail</em> splits one into the bins of a histogram. */
public enum Gauge implements Metered {
    // Of a connection.
    OPEN_TICKS(Merge.SUM),
    /** Its open channels, added up over its ticks. */
    CHANNEL_TICKS(Merge.SUM),
    FIRST_TICK_MICROS(Merge.MIN),
    LAST_TICK_MICROS(Merge.MAX),

    // Of a connection, in its highest second.
    PEAK_BYTES_PER_SECOND(Merge.MAX),
    LIMIT_BYTES_PER_SECOND(Merge.MAX),
    PEAK_SATURATED_TICKS(Merge.MAX),
    PEAK_CHANNELS(Merge.MAX),

    // Of a class.
    PRE_REPLICATIONS(Merge.SUM),
    RELEVANCY_CLOSES(Merge.SUM),
    DORMANCY_CLOSES(Merge.SUM),
    /** The detail is the wait in milliseconds. */
    STALENESS(Merge.SUM),
    /** The detail is the distance in decimetres. */
    POP_IN(Merge.SUM),
    NEAREST_POP_IN_CM(Merge.MIN),
    FARTHEST_POP_IN_CM(Merge.MAX),
    /** The detail is the outcome's place in Absences.Outcome. */
    ABSENCES(Merge.SUM),
    /** Milliseconds, {@linkplain #withActor with the actor}. */
    LONGEST_STARVATION(Merge.MAX),
    /** Unacknowledged reliable bunches, {@linkplain #withActor with the actor}. */
    RELIABLE_BUFFER_USE(Merge.MAX),

    // Of a property.
    SENDS(Merge.SUM),
    SENT_BITS(Merge.SUM),
    LONGEST_WAIT_MILLIS(Merge.MAX),

    // Of a function, in the second of the call.
    CALLS(Merge.SUM),
    DELIVERED_BITS(Merge.SUM),
    DELAY_MICROS(Merge.SUM),
    LONGEST_DELAY_MILLIS(Merge.MAX),
    /** The detail is the reason's place in Miss, as it is for the counter of noticeable misses. */
    MISSES(Merge.SUM);

    /** How many low bits {@link #withActor} gives to the actor. */
    public static final int ACTOR_BITS = 17;

    private final Merge merge;

    Gauge(Merge merge) {
        this.merge = merge;
    }

    /** A peak that still says whose it was after merging: the actor's index plus 1, or 0, lies in its low bits. */
    public static long withActor(long amount, int actorIndex) {
        return amount << ACTOR_BITS | (actorIndex + 1 < 1 << ACTOR_BITS ? actorIndex + 1 : 0);
    }

    @Override
    public String id() {
        return name();
    }

    @Override
    public Merge merge() {
        return merge;
    }

    @Override
    public boolean isOfTheServer() {
        return this == PRE_REPLICATIONS || this == CALLS;
    }
}
