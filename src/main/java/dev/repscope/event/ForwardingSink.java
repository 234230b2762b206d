package dev.repscope.event;

import it.unimi.dsi.fastutil.longs.LongList;
import org.jspecify.annotations.Nullable;

/** Passes every event on. A filter overrides the events that it cares about. */
public abstract class ForwardingSink implements EventSink {
    protected final EventSink next;

    protected ForwardingSink(EventSink next) {
        this.next = next;
    }

    @Override
    public void session(Session session) {
        next.session(session);
    }

    @Override
    public void declareClass(ClassDeclaration declaration) {
        next.declareClass(declaration);
    }

    @Override
    public void tickNumber(long number) {
        next.tickNumber(number);
    }

    @Override
    public void tickAt(double seconds) {
        next.tickAt(seconds);
    }

    @Override
    public void connect(long connection, @Nullable String name, long controller, LinkFields link) {
        next.connect(connection, name, controller, link);
    }

    @Override
    public void link(long connection, LinkFields link) {
        next.link(connection, link);
    }

    @Override
    public void view(long connection, View view) {
        next.view(connection, view);
    }

    @Override
    public void level(long connection, String level, boolean loaded) {
        next.level(connection, level, loaded);
    }

    @Override
    public void disconnect(long connection, @Nullable String reason) {
        next.disconnect(connection, reason);
    }

    @Override
    public void spawn(Spawn spawn) {
        next.spawn(spawn);
    }

    @Override
    public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
        next.move(actor, x, y, z, bits, interpolated);
    }

    @Override
    public void set(long actor, ActorFields fields) {
        next.set(actor, fields);
    }

    @Override
    public void change(long actor, String property, int bits, long value, int totalBits, LongList refs) {
        next.change(actor, property, bits, value, totalBits, refs);
    }

    @Override
    public void condition(long actor, String property, @Nullable Condition condition, @Nullable Boolean active) {
        next.condition(actor, property, condition, active);
    }

    @Override
    public void rpc(long actor, String name, int bits, LongList refs) {
        next.rpc(actor, name, bits, refs);
    }

    @Override
    public void force(long actor) {
        next.force(actor);
    }

    @Override
    public void flush(long actor) {
        next.flush(actor);
    }

    @Override
    public void tearOff(long actor) {
        next.tearOff(actor);
    }

    @Override
    public void destroy(long actor) {
        next.destroy(actor);
    }

    @Override
    public void override(long actor, long connection, GameOverride override) {
        next.override(actor, connection, override);
    }

    @Override
    public void measured(long connection, long bytes, int channels, long packetsLost) {
        next.measured(connection, bytes, channels, packetsLost);
    }

    @Override
    public void measuredReplication(double milliseconds) {
        next.measuredReplication(milliseconds);
    }

    @Override
    public void measuredCapture(double milliseconds) {
        next.measuredCapture(milliseconds);
    }

    @Override
    public void unmeasured(String className, String member) {
        next.unmeasured(className, member);
    }

    @Override
    public void mark(String label) {
        next.mark(label);
    }

    @Override
    public void end(boolean complete, @Nullable String reason) {
        next.end(complete, reason);
    }
}
