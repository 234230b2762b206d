package dev.repscope.whatif;

import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.Condition;
import dev.repscope.event.EventSink;
import dev.repscope.event.GameOverride;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Session;
import dev.repscope.event.Spawn;
import dev.repscope.event.View;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Passes each event to several sinks, so that they share one reading of the recording. */
final class FanOut implements EventSink {
    private final EventSink[] sinks;

    FanOut(List<EventSink> sinks) {
        this.sinks = sinks.toArray(EventSink[]::new);
    }

    @Override
    public void session(Session session) {
        for (EventSink sink : sinks) {
            sink.session(session);
        }
    }

    @Override
    public void declareClass(ClassDeclaration declaration) {
        for (EventSink sink : sinks) {
            sink.declareClass(declaration);
        }
    }

    @Override
    public void tickNumber(long number) {
        for (EventSink sink : sinks) {
            sink.tickNumber(number);
        }
    }

    @Override
    public void tickAt(double seconds) {
        for (EventSink sink : sinks) {
            sink.tickAt(seconds);
        }
    }

    @Override
    public void connect(long connection, @Nullable String name, long controller, LinkFields link) {
        for (EventSink sink : sinks) {
            sink.connect(connection, name, controller, link);
        }
    }

    @Override
    public void link(long connection, LinkFields link) {
        for (EventSink sink : sinks) {
            sink.link(connection, link);
        }
    }

    @Override
    public void view(long connection, View view) {
        for (EventSink sink : sinks) {
            sink.view(connection, view);
        }
    }

    @Override
    public void level(long connection, String level, boolean loaded) {
        for (EventSink sink : sinks) {
            sink.level(connection, level, loaded);
        }
    }

    @Override
    public void disconnect(long connection, @Nullable String reason) {
        for (EventSink sink : sinks) {
            sink.disconnect(connection, reason);
        }
    }

    @Override
    public void spawn(Spawn spawn) {
        for (EventSink sink : sinks) {
            sink.spawn(spawn);
        }
    }

    @Override
    public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
        for (EventSink sink : sinks) {
            sink.move(actor, x, y, z, bits, interpolated);
        }
    }

    @Override
    public void set(long actor, ActorFields fields) {
        for (EventSink sink : sinks) {
            sink.set(actor, fields);
        }
    }

    @Override
    public void change(long actor, String property, int bits, long value, int totalBits, LongList refs) {
        for (EventSink sink : sinks) {
            sink.change(actor, property, bits, value, totalBits, refs);
        }
    }

    @Override
    public void condition(long actor, String property, @Nullable Condition condition, @Nullable Boolean active) {
        for (EventSink sink : sinks) {
            sink.condition(actor, property, condition, active);
        }
    }

    @Override
    public void rpc(long actor, String name, int bits, LongList refs) {
        for (EventSink sink : sinks) {
            sink.rpc(actor, name, bits, refs);
        }
    }

    @Override
    public void force(long actor) {
        for (EventSink sink : sinks) {
            sink.force(actor);
        }
    }

    @Override
    public void flush(long actor) {
        for (EventSink sink : sinks) {
            sink.flush(actor);
        }
    }

    @Override
    public void tearOff(long actor) {
        for (EventSink sink : sinks) {
            sink.tearOff(actor);
        }
    }

    @Override
    public void destroy(long actor) {
        for (EventSink sink : sinks) {
            sink.destroy(actor);
        }
    }

    @Override
    public void override(long actor, long connection, GameOverride override) {
        for (EventSink sink : sinks) {
            sink.override(actor, connection, override);
        }
    }

    @Override
    public void measured(long connection, long bytes, int channels, long packetsLost) {
        for (EventSink sink : sinks) {
            sink.measured(connection, bytes, channels, packetsLost);
        }
    }

    @Override
    public void measuredReplication(double milliseconds) {
        for (EventSink sink : sinks) {
            sink.measuredReplication(milliseconds);
        }
    }

    @Override
    public void measuredCapture(double milliseconds) {
        for (EventSink sink : sinks) {
            sink.measuredCapture(milliseconds);
        }
    }

    @Override
    public void unmeasured(String className, String member) {
        for (EventSink sink : sinks) {
            sink.unmeasured(className, member);
        }
    }

    @Override
    public void mark(String label) {
        for (EventSink sink : sinks) {
            sink.mark(label);
        }
    }

    @Override
    public void end(boolean complete, @Nullable String reason) {
        for (EventSink sink : sinks) {
            sink.end(complete, reason);
        }
    }
}
