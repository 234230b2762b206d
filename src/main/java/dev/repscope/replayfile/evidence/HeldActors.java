package dev.repscope.replayfile.evidence;

import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassTable;
import dev.repscope.event.EventSink;
import dev.repscope.event.ForwardingSink;
import dev.repscope.event.GameOverride;
import dev.repscope.event.GameOverride.Edit;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Follows the actors that the recording client has, each of which the server must have found relevant. While the
 * camera's place is known, their distances bound their classes' cull distances. While it is not, no distance means
 * anything, so those that the model could cull get a relevancy override until it is known again.
 */
final class HeldActors extends ForwardingSink {
    private static final GameOverride RELEVANT = new GameOverride(Edit.to(true), Edit.keep(), Edit.keep());
    private static final GameOverride CLEARED = new GameOverride(Edit.clear(), Edit.keep(), Edit.keep());

    private final Set<Long> clientConnections;
    private final double tickRateHz;
    private final CullBounds bounds;
    private final ClassTable classes = new ClassTable();
    private final ClientCamera camera = new ClientCamera();
    private final Long2ObjectMap<HeldActor> actors = new Long2ObjectLinkedOpenHashMap<>();
    private final List<HeldActor> openedInTick = new ArrayList<>();
    private final LongSet overridden = new LongLinkedOpenHashSet();
    private long connection = NONE;
    private double seconds;
    private long sampledSecond = -1;
    private double secondsWithoutCamera;

    /** The client's pawn as of the latest tick's end; null while the camera's place is unknown. */
    private @Nullable HeldActor viewTarget;

    HeldActors(EventSink next, Set<Long> clientConnections, double tickRateHz, CullBounds bounds) {
        super(next);
        this.clientConnections = clientConnections;
        this.tickRateHz = tickRateHz;
        this.bounds = bounds;
    }

    double secondsWithoutCamera() {
        return secondsWithoutCamera;
    }

    @Override
    public void declareClass(ClassDeclaration declaration) {
        next.declareClass(declaration);
        classes.declare(declaration);
    }

    @Override
    public void tickNumber(long number) {
        endTick();
        secondsWithoutCamera += viewTarget == null ? number / tickRateHz - seconds : 0;
        seconds = number / tickRateHz;
        next.tickNumber(number);
    }

    @Override
    public void connect(long id, @Nullable String name, long controller, LinkFields link) {
        next.connect(id, name, controller, link);
        if (clientConnections.contains(id)) {
            useConnection(id);
        }
    }

    @Override
    public void disconnect(long id, @Nullable String reason) {
        if (id == connection) {
            useConnection(NONE);
        }
        next.disconnect(id, reason);
    }

    @Override
    public void view(long id, View view) {
        next.view(id, view);
        if (id == connection && view.target() != null) {
            camera.follow(actors.get(view.target().longValue()), seconds);
        }
    }

    @Override
    public void spawn(Spawn spawn) {
        next.spawn(spawn);
        HeldActor actor = new HeldActor(spawn, classes.require(spawn.className()));
        actors.put(actor.id, actor);
        openedInTick.add(actor);
    }

    @Override
    public void flush(long id) {
        next.flush(id);
        openedInTick.add(actors.get(id));
    }

    @Override
    public void set(long id, ActorFields fields) {
        next.set(id, fields);
        actors.get(id).set(fields, actors::get);
    }

    @Override
    public void move(long id, double x, double y, double z, int bits, boolean interpolated) {
        next.move(id, x, y, z, bits, interpolated);
        actors.get(id).move(new Vector(x, y, z));
        changed(actors.get(id));
    }

    @Override
    public void change(long id, String property, int bits, long value, int totalBits, LongList refs) {
        next.change(id, property, bits, value, totalBits, refs);
        changed(actors.get(id));
    }

    /** A multicast is routed at the call, so its override has to come first. */
    @Override
    public void rpc(long id, String name, int bits, LongList refs) {
        HeldActor actor = actors.get(id);
        viewTarget = camera.locate(seconds);
        if (viewTarget == null) {
            overrideIfOutOfRange(actor);
        } else {
            noteArrival(
                    actor,
                    viewTarget,
                    actor.type.rpcs().get(actor.type.rpcs().indexOf(name)).reliable());
        }
        // An unreliable call waits for the actor's next update.
        actor.changedSinceSample = true;
        next.rpc(id, name, bits, refs);
    }

    @Override
    public void tearOff(long id) {
        next.tearOff(id);
        actors.get(id).tearOff();
    }

    @Override
    public void destroy(long id) {
        next.destroy(id);
        actors.remove(id).destroy();
        overridden.remove(id);
    }

    @Override
    public void end(boolean complete, @Nullable String reason) {
        endTick();
        next.end(complete, reason);
    }

    private void useConnection(long id) {
        clearOverrides();
        connection = id;
        camera.follow(null, seconds);
        viewTarget = null;
    }

    private void changed(HeldActor actor) {
        actor.changedSinceSample = true;
        if (viewTarget == null) {
            overrideIfOutOfRange(actor);
        }
    }

    /** An actor's owner and parent follow its spawn, so an open is judged once its tick is whole. */
    private void endTick() {
        viewTarget = camera.locate(seconds);
        if (viewTarget != null) {
            clearOverrides();
        }
        for (HeldActor actor : openedInTick) {
            if (viewTarget != null) {
                noteArrival(actor, viewTarget, false);
            } else if (actor.position() != null) {
                override(actor);
            }
        }
        openedInTick.clear();
        if ((long) seconds > sampledSecond) {
            sampledSecond = (long) seconds;
            actors.values().forEach(this::sample);
        }
    }

    /** {@code mayBeInGrace}: a reliable multicast also reaches a channel that is waiting to time out (N4). */
    private void noteArrival(HeldActor actor, HeldActor pawn, boolean mayBeInGrace) {
        HeldActor culled = actor.culledAs(pawn);
        Vector position = culled == null ? null : culled.position();
        if (culled == null || position == null) {
            return;
        }
        if (culled.isLocated() && !mayBeInGrace) {
            bounds.arrived(culled.type.name(), camera.distanceCmTo(position));
        } else {
            bounds.kept(culled.type.name(), camera.distanceCmTo(position));
        }
    }

    /** An actor that was neither closed nor left out of date has been in range within the last grace period. */
    private void sample(HeldActor actor) {
        boolean relevantLately = actor.closesOutOfRange() || actor.changedSinceSample;
        actor.changedSinceSample = false;
        HeldActor culled = viewTarget == null ? null : actor.culledAs(viewTarget);
        Vector position = culled == null ? null : culled.position();
        if (culled != null && position != null) {
            double nearestCm = actor.sample(sampledSecond, camera.distanceCmTo(position));
            bounds.kept(culled.type.name(), relevantLately ? nearestCm : 0);
        } else {
            actor.forgetSamples();
        }
        if (viewTarget == null && relevantLately) {
            overrideIfOutOfRange(actor);
        }
    }

    /** One that stays in range of where the pawn was last is left alone, so that a what-if can still cull it. */
    private void overrideIfOutOfRange(HeldActor actor) {
        Vector position = actor.position();
        if (position != null && !bounds.covers(actor.type.name(), camera.distanceCmTo(position))) {
            override(actor);
        }
    }

    private void override(HeldActor actor) {
        if (connection != NONE && !actor.isDestroyed() && overridden.add(actor.id)) {
            next.override(actor.id, connection, RELEVANT);
        }
    }

    private void clearOverrides() {
        overridden.forEach((long id) -> next.override(id, connection, CLEARED));
        overridden.clear();
    }
}
