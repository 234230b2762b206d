package dev.repscope.event;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes each event a value, which can be played later or more than once. Moves are too many, and left to the subclass. */
public abstract class DeferringSink implements EventSink {
    protected abstract void take(Consumer<EventSink> event);

    @Override
    public final void session(Session session) {
        take(sink -> sink.session(session));
    }

    @Override
    public final void declareClass(ClassDeclaration declaration) {
        take(sink -> sink.declareClass(declaration));
    }

    @Override
    public final void tickNumber(long number) {
        take(sink -> sink.tickNumber(number));
    }

    @Override
    public final void tickAt(double seconds) {
        take(sink -> sink.tickAt(seconds));
    }

    @Override
    public final void connect(long connection, @Nullable String name, long controller, LinkFields link) {
        take(sink -> sink.connect(connection, name, controller, link));
    }

    @Override
    public final void link(long connection, LinkFields link) {
        take(sink -> sink.link(connection, link));
    }

    @Override
    public final void view(long connection, View view) {
        take(sink -> sink.view(connection, view));
    }

    @Override
    public final void level(long connection, String level, boolean loaded) {
        take(sink -> sink.level(connection, level, loaded));
    }

    @Override
    public final void disconnect(long connection, @Nullable String reason) {
        take(sink -> sink.disconnect(connection, reason));
    }

    @Override
    public final void spawn(Spawn spawn) {
        take(sink -> sink.spawn(spawn));
    }

    @Override
    public final void set(long actor, ActorFields fields) {
        take(sink -> sink.set(actor, fields));
    }

    @Override
    public final void change(long actor, String property, int bits, long value, int totalBits, LongList refs) {
        LongList kept = keep(refs);
        take(sink -> sink.change(actor, property, bits, value, totalBits, kept));
    }

    @Override
    public final void condition(long actor, String property, @Nullable Condition condition, @Nullable Boolean active) {
        take(sink -> sink.condition(actor, property, condition, active));
    }

    @Override
    public final void rpc(long actor, String name, int bits, LongList refs) {
        LongList kept = keep(refs);
        take(sink -> sink.rpc(actor, name, bits, kept));
    }

    @Override
    public final void force(long actor) {
        take(sink -> sink.force(actor));
    }

    @Override
    public final void flush(long actor) {
        take(sink -> sink.flush(actor));
    }

    @Override
    public final void tearOff(long actor) {
        take(sink -> sink.tearOff(actor));
    }

    @Override
    public final void destroy(long actor) {
        take(sink -> sink.destroy(actor));
    }

    @Override
    public final void override(long actor, long connection, GameOverride override) {
        take(sink -> sink.override(actor, connection, override));
    }

    @Override
    public final void measured(long connection, long bytes, int channels, long packetsLost) {
        take(sink -> sink.measured(connection, bytes, channels, packetsLost));
    }

    @Override
    public final void measuredReplication(double milliseconds) {
        take(sink -> sink.measuredReplication(milliseconds));
    }

    @Override
    public final void measuredCapture(double milliseconds) {
        take(sink -> sink.measuredCapture(milliseconds));
    }

    @Override
    public final void unmeasured(String className, String member) {
        take(sink -> sink.unmeasured(className, member));
    }

    @Override
    public final void mark(String label) {
        take(sink -> sink.mark(label));
    }

    @Override
    public final void end(boolean complete, @Nullable String reason) {
        take(sink -> sink.end(complete, reason));
    }

    private static LongList keep(LongList refs) {
        return refs.isEmpty() ? NO_REFS : new LongArrayList(refs);
    }
}
