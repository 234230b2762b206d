package dev.repscope.retime;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.Condition;
import dev.repscope.event.EventSink;
import dev.repscope.event.GameOverride;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Session;
import dev.repscope.event.Spawn;
import dev.repscope.event.View;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongImmutableList;
import it.unimi.dsi.fastutil.longs.LongList;
import org.jspecify.annotations.Nullable;

/**
 * Plays a match at another NetServerMaxTickRate than it was recorded at. Each event acts in the first new tick at or
 * after its time, and an actor that moves in two successive recorded ticks also moves in every new tick between them.
 *
 * <p>The session is passed on unchanged, and every new tick is announced by its time.
 */
public final class Retimer implements EventSink {
    /** A longer frame is a freeze, and nothing is known of what moved during it. */
    private static final double LONGEST_FRAME_SECONDS = 1;

    /** A longer step in one frame is a teleport, which passes no place in between. */
    private static final double LONGEST_STEP_CM = 5_000;

    private static final int MAX_HELD_EVENTS = 2_000_000;

    private final EventSink next;
    private final double recordedRateHz;
    private final double rateHz;
    private final TickGrid ticks;
    private final Long2ObjectMap<MoveSample> latestMoves = new Long2ObjectOpenHashMap<>();
    private long recordedTick;
    private double originSeconds = Double.NaN;
    private double seconds;
    private long nextNewTick;

    /** The time of the recorded tick before this one; NaN if no move is to be joined to those made in it. */
    private double previousSeconds = Double.NaN;

    private Retimer(EventSink next, double recordedRateHz, double rateHz) {
        this.next = next;
        this.recordedRateHz = recordedRateHz;
        this.rateHz = rateHz;
        this.ticks = new TickGrid(next, this::runUpTo, rateHz, MAX_HELD_EVENTS);
    }

    /** Returns {@code next} itself if the match was recorded at {@code rateHz}. */
    public static EventSink to(double rateHz, Session session, EventSink next) {
        return rateHz == session.tickRateHz() ? next : new Retimer(next, session.tickRateHz(), rateHz);
    }

    @Override
    public void session(Session session) {
        next.session(session);
    }

    @Override
    public void tickNumber(long number) {
        beginRecordedTick(number / recordedRateHz, number == recordedTick + 1);
        recordedTick = number;
    }

    @Override
    public void tickAt(double recordedSeconds) {
        originSeconds = Double.isNaN(originSeconds) ? recordedSeconds : originSeconds;
        beginRecordedTick(recordedSeconds - originSeconds, true);
    }

    @Override
    public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
        MoveSample move = new MoveSample(actor, seconds, x, y, z, bits, interpolated);
        MoveSample latest = latestMoves.put(actor, move);
        if (latest != null && latest.seconds() == previousSeconds && latest.distanceCmTo(move) <= LONGEST_STEP_CM) {
            ticks.interpolate(latest, move, tick -> false);
        }
        ticks.add(move);
    }

    /** A move made up before a wake would be a change while dormant, and one after an attachment would undo it. */
    @Override
    public void set(long actor, ActorFields fields) {
        if (fields.has(ActorField.NET_DORMANCY) || fields.has(ActorField.ATTACHED_TO)) {
            latestMoves.remove(actor);
        }
        ticks.add(sink -> sink.set(actor, fields));
    }

    @Override
    public void flush(long actor) {
        latestMoves.remove(actor);
        ticks.add(sink -> sink.flush(actor));
    }

    @Override
    public void destroy(long actor) {
        latestMoves.remove(actor);
        ticks.add(sink -> sink.destroy(actor));
    }

    @Override
    public void change(long actor, String property, int bits, long value, int totalBits, LongList refs) {
        LongList kept = copyOf(refs);
        ticks.add(sink -> sink.change(actor, property, bits, value, totalBits, kept));
    }

    @Override
    public void rpc(long actor, String name, int bits, LongList refs) {
        LongList kept = copyOf(refs);
        ticks.add(sink -> sink.rpc(actor, name, bits, kept));
    }

    @Override
    public void declareClass(ClassDeclaration declaration) {
        ticks.add(sink -> sink.declareClass(declaration));
    }

    @Override
    public void connect(long connection, @Nullable String name, long controller, LinkFields link) {
        ticks.add(sink -> sink.connect(connection, name, controller, link));
    }

    @Override
    public void link(long connection, LinkFields link) {
        ticks.add(sink -> sink.link(connection, link));
    }

    @Override
    public void view(long connection, View view) {
        ticks.add(sink -> sink.view(connection, view));
    }

    @Override
    public void level(long connection, String level, boolean loaded) {
        ticks.add(sink -> sink.level(connection, level, loaded));
    }

    @Override
    public void disconnect(long connection, @Nullable String reason) {
        ticks.add(sink -> sink.disconnect(connection, reason));
    }

    @Override
    public void spawn(Spawn spawn) {
        ticks.add(sink -> sink.spawn(spawn));
    }

    @Override
    public void condition(long actor, String property, @Nullable Condition condition, @Nullable Boolean active) {
        ticks.add(sink -> sink.condition(actor, property, condition, active));
    }

    @Override
    public void force(long actor) {
        ticks.add(sink -> sink.force(actor));
    }

    @Override
    public void tearOff(long actor) {
        ticks.add(sink -> sink.tearOff(actor));
    }

    @Override
    public void override(long actor, long connection, GameOverride override) {
        ticks.add(sink -> sink.override(actor, connection, override));
    }

    @Override
    public void measured(long connection, long bytes, int channels, long packetsLost) {
        ticks.add(sink -> sink.measured(connection, bytes, channels, packetsLost));
    }

    @Override
    public void measuredReplication(double milliseconds) {
        ticks.add(sink -> sink.measuredReplication(milliseconds));
    }

    @Override
    public void measuredCapture(double milliseconds) {
        ticks.add(sink -> sink.measuredCapture(milliseconds));
    }

    @Override
    public void unmeasured(String className, String member) {
        ticks.add(sink -> sink.unmeasured(className, member));
    }

    @Override
    public void mark(String label) {
        ticks.add(sink -> sink.mark(label));
    }

    @Override
    public void end(boolean complete, @Nullable String reason) {
        ticks.finish();
        next.end(complete, reason);
    }

    private void beginRecordedTick(double nextSeconds, boolean successive) {
        boolean joined = successive && nextSeconds - seconds <= LONGEST_FRAME_SECONDS;
        previousSeconds = joined ? seconds : Double.NaN;
        ticks.advanceTo(nextSeconds, seconds);
        seconds = nextSeconds;
    }

    private void runUpTo(long newTick) {
        while (nextNewTick <= newTick) {
            next.tickAt(nextNewTick++ / rateHz);
        }
    }

    private static LongList copyOf(LongList refs) {
        return refs.isEmpty() ? NO_REFS : new LongImmutableList(refs);
    }
}
