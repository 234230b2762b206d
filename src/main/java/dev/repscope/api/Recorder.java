package dev.repscope.api;

import dev.repscope.event.EventSink;
import dev.repscope.event.InputException;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Session;
import dev.repscope.recording.Recording;
import dev.repscope.recording.RecordingWriter;
import dev.repscope.recording.StorageException;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongArrays;
import it.unimi.dsi.fastutil.longs.LongList;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Records what happens in a match, for RepScope to analyze.
 *
 * <pre>{@code
 * try (Recorder recorder = Recorder.create(Path.of("match-1"), SessionSpec.named("match-1"))) {
 *     recorder.tick(0);
 *     recorder.connect(1);
 *     recorder.view(1, new Camera().at(0, 0, 0));
 *     recorder.spawn(7, ActorSpec.of("Pawn").at(1000, 0, 0));
 *     recorder.tick(1);
 *     recorder.move(7, 1010, 0, 0);
 *     recorder.end();
 * }
 * }</pre>
 *
 * <p>Units are centimetres, seconds and bits. You choose the ids of actors and connections: from 0 to below 2^53, in
 * any order, and never reused. A tick survives the death of the process as soon as the next one begins.
 *
 * <p>Every method may throw {@link RecorderException}. An event that makes no sense is refused and changes nothing.
 * Events must come from one thread at a time; {@link #close} and {@link #abort} may come from any.
 */
public final class Recorder implements AutoCloseable {
    /** Stands for a null actor. */
    public static final long NO_ACTOR = EventSink.NONE;

    /** Stands for a size that stays as it was. */
    public static final int SAME_BITS = EventSink.NO_BITS;

    /** Stands for a value that is not known, and so always counts as new. */
    public static final long NEW_VALUE = EventSink.NO_VALUE;

    /** Stands for a counter that you do not have. */
    public static final int NOT_COUNTED = EventSink.NOT_COUNTED;

    private final RecordingWriter writer;
    private final boolean replacing;
    private final LongArrayList refsOfEvent = new LongArrayList();
    private volatile boolean finished;

    private Recorder(RecordingWriter writer, boolean replacing) {
        this.writer = writer;
        this.replacing = replacing;
    }

    /** Starts a recording in a new or empty folder. */
    public static Recorder create(Path folder, SessionSpec session) {
        if (Recording.isRecording(folder)) {
            throw new RecorderException(
                    folder + " already holds a recording; choose another folder, or call Recorder.replace", true);
        }
        return start(folder, session.toEvent(), false);
    }

    /** As {@link #create}, but the folder may hold a recording. That one stays intact unless this one reaches its end. */
    public static Recorder replace(Path folder, SessionSpec session) {
        return start(folder, session.toEvent(), Recording.isRecording(folder));
    }

    /** Declares a class, or more of its members, before their first use. */
    public void declare(ClassSpec spec) {
        send(sink -> sink.declareClass(spec.toEvent()));
    }

    /** Begins tick {@code number}, counted from 0; those that it skips are empty. Do not mix with {@link #tickAt}. */
    public void tick(long number) {
        try {
            sink().tickNumber(number);
        } catch (InputException e) {
            throw translated(e);
        }
    }

    /** Begins the next tick at a real time, on any clock, so that slow frames show. Do not mix with {@link #tick}. */
    public void tickAt(double seconds) {
        try {
            sink().tickAt(seconds);
        } catch (InputException e) {
            throw translated(e);
        }
    }

    /** A client joins. It is sent no actors until its first {@link #view}. */
    public void connect(long connection) {
        send(sink -> sink.connect(connection, null, NO_ACTOR, LinkFields.UNCHANGED));
    }

    /** A client joins, with a name for reports and a controller that is already spawned, or {@link #NO_ACTOR}. */
    public void connect(long connection, @Nullable String name, long controller, Link link) {
        send(sink -> sink.connect(connection, name, controller, link.toEvent()));
    }

    /** A connection's link changes. */
    public void link(long connection, Link link) {
        send(sink -> sink.link(connection, link.toEvent()));
    }

    /** A player's camera changes. */
    public void view(long connection, Camera camera) {
        send(sink -> sink.view(connection, camera.toEvent()));
    }

    /** A client has loaded or unloaded a streaming level. Each starts unloaded. */
    public void level(long connection, String level, boolean loaded) {
        send(sink -> sink.level(connection, level, loaded));
    }

    /** A client leaves. */
    public void disconnect(long connection) {
        disconnect(connection, null);
    }

    /** A client leaves or is dropped, for a reason such as {@code ConnectionTimeout}. */
    public void disconnect(long connection, @Nullable String reason) {
        send(sink -> sink.disconnect(connection, reason));
    }

    /** An actor enters the world. */
    public void spawn(long actor, ActorSpec spec) {
        send(sink -> sink.spawn(spec.toEvent(actor)));
    }

    /** An actor moves, which changes its ReplicatedMovement if its class declares that. */
    public void move(long actor, double x, double y, double z) {
        move(actor, x, y, z, SAME_BITS);
    }

    /** A move after which ReplicatedMovement takes {@code bits}. */
    public void move(long actor, double x, double y, double z, int bits) {
        try {
            sink().move(actor, x, y, z, bits, false);
        } catch (InputException e) {
            throw translated(e);
        }
    }

    /** A move that you made up between two that you observed. Reports show the bytes of these apart. */
    public void moveInterpolated(long actor, double x, double y, double z, int bits) {
        try {
            sink().move(actor, x, y, z, bits, true);
        } catch (InputException e) {
            throw translated(e);
        }
    }

    /** An actor's replication inputs change. That costs nothing by itself: a replicated field needs a {@link #change}. */
    public void set(long actor, Fields fields) {
        send(sink -> sink.set(actor, fields.toEvent()));
    }

    /** A property takes a new value. */
    public void change(long actor, String property) {
        change(actor, property, SAME_BITS);
    }

    /** A property takes a new value, which from now on takes {@code bits}. */
    public void change(long actor, String property, int bits) {
        change(actor, property, bits, NEW_VALUE);
    }

    /** A property takes a value, or one with this hash, so that a change undone before it was sent costs nothing. {@link #NEW_VALUE} always counts as new. */
    public void change(long actor, String property, int bits, long value) {
        change(actor, property, bits, value, SAME_BITS, LongArrays.EMPTY_ARRAY);
    }

    /**
     * A change with all that can be said of it.
     *
     * @param totalBits the whole value's size where {@code bits} is a delta, as in an array; or {@link #SAME_BITS}
     * @param refs the actors that the new value refers to
     */
    public void change(long actor, String property, int bits, long value, int totalBits, long... refs) {
        try {
            sink().change(actor, property, bits, value, totalBits, asList(refs));
        } catch (InputException e) {
            throw translated(e);
        }
    }

    /** Sets the run-time condition of a {@link Condition#DYNAMIC} property. */
    public void condition(long actor, String property, Condition condition) {
        send(sink -> sink.condition(actor, property, condition.toEvent(), null));
    }

    /** Switches a property's replication on or off, as DOREPLIFETIME_ACTIVE_OVERRIDE does. */
    public void active(long actor, String property, boolean active) {
        send(sink -> sink.condition(actor, property, null, active));
    }

    /** The server calls an RPC. This alone is allowed on a destroyed actor. */
    public void rpc(long actor, String name) {
        rpc(actor, name, SAME_BITS);
    }

    /** A call whose parameters, this time, take {@code bits}. */
    public void rpc(long actor, String name, int bits) {
        rpc(actor, name, bits, LongArrays.EMPTY_ARRAY);
    }

    /** A call whose parameters refer to these actors. */
    public void rpc(long actor, String name, int bits, long... refs) {
        try {
            sink().rpc(actor, name, bits, asList(refs));
        } catch (InputException e) {
            throw translated(e);
        }
    }

    /** The game calls ForceNetUpdate. */
    public void forceNetUpdate(long actor) {
        send(sink -> sink.force(actor));
    }

    /** The game calls FlushNetDormancy. */
    public void flushNetDormancy(long actor) {
        send(sink -> sink.flush(actor));
    }

    /** The game calls TearOff. */
    public void tearOff(long actor) {
        send(sink -> sink.tearOff(actor));
    }

    /** An actor is destroyed, and references to it become null. */
    public void destroy(long actor) {
        send(sink -> sink.destroy(actor));
    }

    /** The game overrules the engine's relevancy, priority or dormancy for one actor on one connection. */
    public void override(long actor, long connection, Overrides answers) {
        send(sink -> sink.override(actor, connection, answers.toEvent()));
    }

    /** The engine's own count of bytes sent since the last such call, for the report to compare with the model. */
    public void measured(long connection, long bytes) {
        measured(connection, bytes, NOT_COUNTED);
    }

    /** As {@link #measured(long, long)}, with the number of open actor channels. */
    public void measured(long connection, long bytes, int channels) {
        measured(connection, bytes, channels, NOT_COUNTED);
    }

    /** As {@link #measured(long, long, int)}, with the packets lost since the last such call. */
    public void measured(long connection, long bytes, int channels, long packetsLost) {
        send(sink -> sink.measured(connection, bytes, channels, packetsLost));
    }

    /** The time that the server has spent replicating since the last such call. */
    public void measuredReplication(double milliseconds) {
        try {
            sink().measuredReplication(milliseconds);
        } catch (InputException e) {
            throw translated(e);
        }
    }

    /** The time that recording took from the server in this tick. The report gives its mean and its worst. */
    public void measuredCapture(double milliseconds) {
        try {
            sink().measuredCapture(milliseconds);
        } catch (InputException e) {
            throw translated(e);
        }
    }

    /** Says that only a part of a declared property or RPC can be sized. The report names it. */
    public void unmeasured(String className, String member) {
        send(sink -> sink.unmeasured(className, member));
    }

    /** A bookmark, drawn on the charts. */
    public void mark(String label) {
        send(sink -> sink.mark(label));
    }

    /** Ends the last tick and the match, and closes the recording. */
    public void end() {
        send(sink -> sink.end(true, null));
        finished = true;
    }

    /** As {@link #end}, but reports will say that the match is incomplete, and why. */
    public void endIncomplete(String reason) {
        send(sink -> sink.end(false, reason));
        finished = true;
    }

    /** Deletes what this recorder wrote. Does nothing once it has finished. */
    public void abort() {
        finish(writer::abort);
    }

    /**
     * Without an {@link #end} first, drops the unfinished tick and marks the recording as cut short; or, if it would
     * {@link #replace} another, aborts.
     */
    @Override
    public void close() {
        finish(replacing ? writer::abort : writer::close);
    }

    private static Recorder start(Path folder, Session session, boolean replacing) {
        try {
            RecordingWriter writer = RecordingWriter.create(folder, replacing);
            try {
                writer.session(session);
            } catch (RuntimeException e) {
                writer.abort();
                throw e;
            }
            return new Recorder(writer, replacing);
        } catch (InputException e) {
            throw new RecorderException(e, true);
        }
    }

    /** The most frequent events do without this, since a lambda that captures is an allocation. */
    private void send(Consumer<EventSink> event) {
        try {
            event.accept(sink());
        } catch (InputException e) {
            throw translated(e);
        }
    }

    private LongList asList(long[] actors) {
        refsOfEvent.clear();
        refsOfEvent.addElements(0, actors);
        return refsOfEvent;
    }

    private void finish(Runnable how) {
        finished = true;
        try {
            how.run();
        } catch (InputException e) {
            throw translated(e);
        }
    }

    private EventSink sink() {
        if (finished) {
            throw new RecorderException("the recorder has finished, and takes no more events", true);
        }
        return writer;
    }

    private RecorderException translated(InputException cause) {
        if (cause instanceof StorageException) {
            finished = true;
        }
        return new RecorderException(cause, finished);
    }
}
