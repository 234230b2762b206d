package dev.repscope.replication.channel;

import dev.repscope.replication.link.NetConnection;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Time;

/** A view of one pair's row of words, and what every system keeps in it alike: its flags, and its wait for bandwidth. */
public abstract class PairView implements Channel {
    // A system's rows have these words in these places, and leave this flag to this class.
    public static final int FLAGS = 0;
    private static final int DEFERRED_SINCE_SECONDS = 8;
    private static final int LAST_DEFERRED_SECONDS = 9;
    static final int LAST_DEFERRED_TICK = 10;
    private static final int DEFERRED_PRIORITY = 11;
    public static final int DEFERRED = 1 << 8;

    @Override
    public abstract NetConnection connection();

    @Override
    public final double deferredSinceSeconds() {
        return is(DEFERRED) ? seconds(DEFERRED_SINCE_SECONDS) : Double.NaN;
    }

    @Override
    public final double lastDeferredSeconds() {
        return seconds(LAST_DEFERRED_SECONDS);
    }

    @Override
    public final long deferredPriority() {
        return word(DEFERRED_PRIORITY);
    }

    /** Prolongs the wait that it was in a tick ago, or begins a new one. */
    public final void defer(Clock clock, long priority) {
        if (!wasDeferredIn(clock.tick() - 1)) {
            endWait(clock, false);
            set(DEFERRED, true);
            setSeconds(DEFERRED_SINCE_SECONDS, clock.seconds());
        }
        prolongWait(clock, priority);
    }

    /** All that {@link #defer} does to one that was deferred a tick ago. It shows the view to no observer. */
    public final void prolongWait(Clock clock, long priority) {
        setWord(LAST_DEFERRED_TICK, clock.tick());
        setSeconds(LAST_DEFERRED_SECONDS, clock.seconds());
        setWord(DEFERRED_PRIORITY, priority);
    }

    /** For an actor that is offered only every {@code ticks} ticks: its wait has lasted through those between. */
    public final void bridgeWait(Clock clock, int ticks, double tickSeconds) {
        if (is(DEFERRED) && ticks > 1 && word(LAST_DEFERRED_TICK) >= clock.tick() - ticks) {
            setWord(LAST_DEFERRED_TICK, clock.tick() - 1);
            setSeconds(LAST_DEFERRED_SECONDS, Math.max(lastDeferredSeconds(), clock.seconds() - tickSeconds));
        }
    }

    /** Ends its wait, if it was in one. It was served if it is {@code reached} in the tick after its last deferral. */
    public final void endWait(Clock clock, boolean reached) {
        if (is(DEFERRED)) {
            connection().observer().waitEnded(this, reached && wasDeferredIn(clock.tick() - 1));
            set(DEFERRED, false);
        }
    }

    /** X15: it is wanted again while still open. The two lengths may be in any one unit. */
    public final void reportIfNearMiss(double absence, double grace) {
        if (Time.reaches(absence, ConnectionObserver.NEAR_MISS_SHARE * grace)) {
            connection().observer().nearMiss(this);
        }
    }

    /** X15: it is about to open, which ends an absence if its latest close was for relevancy. */
    public final void reportIfRespawned(double absenceSeconds) {
        if (lastClose() == CloseReason.RELEVANCY) {
            connection().observer().absenceEnded(this, absenceSeconds, true);
        }
    }

    public final boolean wasDeferredIn(long tick) {
        return is(DEFERRED) && word(LAST_DEFERRED_TICK) == tick;
    }

    public final boolean is(int flag) {
        return (word(FLAGS) & flag) != 0;
    }

    public final void set(int flag, boolean value) {
        setWord(FLAGS, value ? word(FLAGS) | flag : word(FLAGS) & ~flag);
    }

    protected final double seconds(int word) {
        return Double.longBitsToDouble(word(word));
    }

    protected final void setSeconds(int word, double seconds) {
        setWord(word, Double.doubleToRawLongBits(seconds));
    }

    protected abstract long word(int word);

    protected abstract void setWord(int word, long value);
}
