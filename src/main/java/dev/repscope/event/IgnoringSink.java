package dev.repscope.event;

import it.unimi.dsi.fastutil.longs.LongList;
import org.jspecify.annotations.Nullable;

/** Ignores every event. A listener overrides the events that it cares about. */
public class IgnoringSink implements EventSink {
    @Override
    public void session(Session session) {}

    @Override
    public void declareClass(ClassDeclaration declaration) {}

    @Override
    public void tickNumber(long number) {}

    @Override
    public void tickAt(double seconds) {}

    @Override
    public void connect(long connection, @Nullable String name, long controller, LinkFields link) {}

    @Override
    public void link(long connection, LinkFields link) {}

    @Override
    public void view(long connection, View view) {}

    @Override
    public void level(long connection, String level, boolean loaded) {}

    @Override
    public void disconnect(long connection, @Nullable String reason) {}

    @Override
    public void spawn(Spawn spawn) {}

    @Override
    public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {}

    @Override
    public void set(long actor, ActorFields fields) {}

    @Override
    public void change(long actor, String property, int bits, long value, int totalBits, LongList refs) {}

    @Override
    public void condition(long actor, String property, @Nullable Condition condition, @Nullable Boolean active) {}

    @Override
    public void rpc(long actor, String name, int bits, LongList refs) {}

    @Override
    public void force(long actor) {}

    @Override
    public void flush(long actor) {}

    @Override
    public void tearOff(long actor) {}

    @Override
    public void destroy(long actor) {}

    @Override
    public void override(long actor, long connection, GameOverride override) {}

    @Override
    public void measured(long connection, long bytes, int channels, long packetsLost) {}

    @Override
    public void measuredReplication(double milliseconds) {}

    @Override
    public void measuredCapture(double milliseconds) {}

    @Override
    public void unmeasured(String className, String member) {}

    @Override
    public void mark(String label) {}

    @Override
    public void end(boolean complete, @Nullable String reason) {}
}
