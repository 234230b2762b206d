package dev.repscope.event;

import it.unimi.dsi.fastutil.longs.LongList;
import org.jspecify.annotations.Nullable;

/**
 * Receives a match, one method for each event of the capture format. Frequent events take primitives, so that a tick
 * allocates nothing. Units are centimetres, seconds and bits.
 *
 * <p>A stream starts with {@link #session} and finishes with {@link #end}, whether or not its source was whole.
 */
public interface EventSink {
    /** Stands for a null actor or connection. */
    long NONE = -1;

    /** Stands for a size that the event leaves as it was. */
    int NO_BITS = -1;

    /** Stands for a change that does not say to what, and so is always a new value. */
    long NO_VALUE = Long.MIN_VALUE;

    /** Stands for a counter that the engine did not report. */
    int NOT_COUNTED = -1;

    /** The {@code refs} of a value or a call that refers to no actor. */
    LongList NO_REFS = LongList.of();

    void session(Session session);

    void declareClass(ClassDeclaration declaration);

    /** Ends the previous tick and begins tick {@code number}; those in between are empty. */
    void tickNumber(long number);

    /** Ends the previous tick and begins the next, at a real time that counts from the first such call's. */
    void tickAt(double seconds);

    void connect(long connection, @Nullable String name, long controller, LinkFields link);

    void link(long connection, LinkFields link);

    void view(long connection, View view);

    void level(long connection, String level, boolean loaded);

    void disconnect(long connection, @Nullable String reason);

    void spawn(Spawn spawn);

    /** An {@code interpolated} move was made up by an importer, between two that it observed. */
    void move(long actor, double x, double y, double z, int bits, boolean interpolated);

    /** If not, a source may leave the moves out, which are most of the work of reading a match. */
    default boolean needsMoves() {
        return true;
    }

    void set(long actor, ActorFields fields);

    /**
     * Two changes have the same {@code value} exactly when the property holds the same thing after both.
     *
     * @param totalBits the whole value's size from now on, where {@code bits} is a delta; an initial bunch carries it
     * @param refs the actors that the new value refers to, valid only until the call returns
     */
    void change(long actor, String property, int bits, long value, int totalBits, LongList refs);

    void condition(long actor, String property, @Nullable Condition condition, @Nullable Boolean active);

    /** {@code refs} are the actors that the parameters refer to, valid only until the call returns. */
    void rpc(long actor, String name, int bits, LongList refs);

    void force(long actor);

    void flush(long actor);

    void tearOff(long actor);

    void destroy(long actor);

    void override(long actor, long connection, GameOverride override);

    /** The engine's own counters. {@code channels} and {@code packetsLost} may be {@link #NOT_COUNTED}. */
    void measured(long connection, long bytes, int channels, long packetsLost);

    /** The time that the server has spent replicating since the last such event. */
    void measuredReplication(double milliseconds);

    /** The time that the source itself took from the server in this tick. */
    void measuredCapture(double milliseconds);

    /** The source cannot see all of this property or RPC, so its sizes are too small and its changes may be too few. */
    void unmeasured(String className, String member);

    void mark(String label);

    /** Ends the last tick and the stream. An incomplete stream holds whole ticks only, and a reason. */
    void end(boolean complete, @Nullable String reason);
}
