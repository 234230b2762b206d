package dev.repscope.replayfile;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EngineClass;
import dev.repscope.event.EventSink;
import dev.repscope.event.Spawn;
import dev.repscope.retime.TickGrid;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An actor as the events so far have left it, so that later ones repeat nothing and contradict nothing. */
final class LiveActor {
    private static final List<EngineClass> HIDDEN_BY_DEFAULT = Stream.of(EngineClass.values())
            .filter(base -> base.defaults().flag(ActorField.HIDDEN))
            .toList();

    private final long id;
    private final TickGrid ticks;
    private final Map<ActorField, LiveActor> links = new HashMap<>(0);
    private final Set<ActorField> raisedFlags = EnumSet.noneOf(ActorField.class);
    private boolean destroyed;
    private boolean tornOff;
    private boolean dormant;
    private long flushTick = -1;

    /** The player whose controller, state or pawn this is. */
    @Nullable
    ModelledPlayer player;

    double yawDegrees;

    /** When its channel last carried anything. */
    double sentSeconds = Double.NEGATIVE_INFINITY;

    /** It has sent bTearOff. The tear-off waits for the close, so that calls in the last bunch are not missed (N1). */
    boolean tearsOffOnClose;

    LiveActor(Spawn spawn, EngineClass base, TickGrid ticks) {
        this.id = spawn.actor();
        this.ticks = ticks;
        if (HIDDEN_BY_DEFAULT.contains(base)) {
            raisedFlags.add(ActorField.HIDDEN);
        }
        ticks.add(sink -> sink.spawn(spawn));
    }

    long id() {
        return id;
    }

    boolean isDestroyed() {
        return destroyed;
    }

    /** Its owner, instigator or parent. */
    @Nullable
    LiveActor linked(ActorField field) {
        LiveActor target = links.get(field);
        return target == null || target.destroyed ? null : target;
    }

    void link(ActorField field, @Nullable LiveActor target) {
        if (!Objects.equals(target, linked(field))) {
            links.compute(field, (unused, earlier) -> target);
            set(ActorFields.NONE.withActor(field, target == null ? EventSink.NONE : target.id));
        }
    }

    void setFlag(ActorField flag, boolean value) {
        if (value ? raisedFlags.add(flag) : raisedFlags.remove(flag)) {
            set(ActorFields.NONE.withFlag(flag, value));
        }
    }

    void fallDormant() {
        if (!dormant) {
            dormant = true;
            set(ActorFields.NONE.withDormancy(Dormancy.DORMANT_ALL));
        }
    }

    /** A replay holds no flushes, but a dormant actor gets a new channel only after one. */
    void reopen() {
        if (dormant) {
            flushTick = ticks.tick();
            ticks.add(sink -> sink.flush(id));
        }
    }

    /** A flush sends one round of changes. An actor that goes on changing on the same channel was woken outright. */
    void beforeChange() {
        if (flushTick != ticks.tick()) {
            wake();
        }
    }

    void wake() {
        if (dormant) {
            dormant = false;
            set(ActorFields.NONE.withDormancy(Dormancy.AWAKE));
        }
    }

    void tearOff() {
        if (!tornOff) {
            tornOff = true;
            ticks.add(sink -> sink.tearOff(id));
        }
    }

    void destroy() {
        destroyed = true;
        links.clear();
        ticks.add(sink -> sink.destroy(id));
    }

    private void set(ActorFields fields) {
        ticks.add(sink -> sink.set(id, fields));
    }
}
