package dev.repscope.replication.plain;

import dev.repscope.analysis.cost.Step;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassTable;
import dev.repscope.event.Condition;
import dev.repscope.event.EventSink;
import dev.repscope.event.GameOverride;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Session;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import dev.repscope.replication.Entry;
import dev.repscope.replication.plain.Connection.DestructionInfo;
import dev.repscope.settings.SettingLayers;
import dev.repscope.traffic.Miss;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The plain pipeline's entrance. It takes one valid match. */
public final class PlainServer implements EventSink {
    private final SettingLayers layers;
    private final long seed;
    private final Consumer<Entry> log;
    private final ClassTable classes = new ClassTable();
    private final Map<Long, Actor> everSpawned = new HashMap<>();
    private final List<DestructionInfo> destroyedStartupActors = new ArrayList<>();
    private Run run;
    private Ticks ticks;

    public PlainServer(SettingLayers layers, long seed) {
        this(layers, seed, entry -> {});
    }

    public PlainServer(SettingLayers layers, long seed, Consumer<Entry> log) {
        this.layers = layers;
        this.seed = seed;
        this.log = log;
    }

    /** The counted bytes (W4) sent so far, on all connections. */
    public long totalBytes() {
        return run.bytes;
    }

    /** How often the engine has taken a step that comes before an evaluation. */
    public long countOf(Step step) {
        return run.steps.getOrDefault(step, 0L);
    }

    @Override
    public void session(Session session) {
        run = new Run(layers.resolve(session), seed, log);
        ticks = new Ticks(run, session.tickRateHz());
    }

    @Override
    public void declareClass(ClassDeclaration declaration) {
        classes.declare(declaration);
    }

    @Override
    public void tickNumber(long number) {
        ticks.beginNumber(number);
    }

    @Override
    public void tickAt(double seconds) {
        ticks.beginAt(seconds);
    }

    @Override
    public void connect(long id, String name, long controller, LinkFields link) {
        Connection connection = new Connection(run, id, link);
        connection.players.get(0).controller = run.actors.get(controller);
        connection.destructionInfos.addAll(destroyedStartupActors);
        run.connections.add(connection);
        if (run.iris != null) {
            run.iris.connected(connection);
        }
    }

    @Override
    public void link(long id, LinkFields link) {
        connection(id).update(link);
    }

    @Override
    public void view(long id, View view) {
        Connection connection = connection(id);
        connection.hasView = true;
        connection.players.computeIfAbsent(view.player(), any -> new Viewer()).update(view, run);
    }

    @Override
    public void level(long id, String level, boolean loaded) {
        connection(id).setLevelLoaded(level, loaded);
    }

    @Override
    public void disconnect(long id, String reason) {
        if (run.iris != null) {
            run.iris.closed(connection(id), Miss.CHANNEL_CLOSED);
        }
        connection(id).close();
        run.connections.remove(connection(id));
    }

    @Override
    public void spawn(Spawn spawn) {
        Actor actor = new Actor(run, spawn, classes.require(spawn.className()));
        run.actors.put(actor.id, actor);
        everSpawned.put(actor.id, actor);
        run.driver.configured(actor);
    }

    @Override
    public void move(long id, double x, double y, double z, int bits, boolean interpolated) {
        Actor actor = run.actors.get(id);
        actor.moveTo(new Vector(x, y, z));
        Property movement = actor.property(ClassDeclaration.Property.MOVEMENT);
        if (movement != null) {
            actor.change(movement, bits, NO_VALUE);
        }
    }

    @Override
    public void set(long id, ActorFields fields) {
        run.actors.get(id).set(fields);
        run.driver.configured(run.actors.get(id));
    }

    @Override
    public void change(long id, String property, int bits, long value, int totalBits, LongList refs) {
        Actor actor = run.actors.get(id);
        actor.change(actor.property(property), bits, value);
        if (totalBits != NO_BITS) {
            actor.property(property).totalBits = totalBits;
        }
    }

    @Override
    public void condition(long id, String name, Condition condition, Boolean active) {
        Property property = run.actors.get(id).property(name);
        property.assigned = condition != null ? condition : property.assigned;
        property.active = active != null ? active : property.active;
    }

    @Override
    public void rpc(long id, String name, int bits, LongList refs) {
        Actor actor = everSpawned.get(id);
        ClassDeclaration.Rpc rpc = actor.type.rpcs().get(actor.type.rpcs().indexOf(name));
        boolean reliable = actor.classSettings.reliable(rpc);
        run.driver.route(new Call(actor, rpc, reliable, bits == NO_BITS ? rpc.bits() : bits, run.tick));
    }

    @Override
    public void force(long id) {
        run.actors.get(id).forceNetUpdate();
    }

    @Override
    public void flush(long id) {
        run.actors.get(id).flushDormancy();
    }

    @Override
    public void tearOff(long id) {
        run.actors.get(id).tornOff = true;
    }

    @Override
    public void destroy(long id) {
        Actor actor = run.actors.remove(id);
        actor.destroyed = true;
        if (run.iris != null) {
            run.iris.destroyed(actor);
        }
        DestructionInfo info = new DestructionInfo(actor, actor.place());
        if (actor.placed) {
            destroyedStartupActors.add(info);
        }
        run.openConnections().forEach(connection -> connection.actorDestroyed(info));
        run.connections.forEach(connection -> connection.players.values().forEach(viewer -> viewer.forget(actor)));
        everSpawned.values().forEach(other -> other.forget(actor));
    }

    @Override
    public void override(long id, long connectionId, GameOverride override) {
        Actor actor = run.actors.get(id);
        Connection connection = connection(connectionId);
        connection.relevantOverrides.compute(
                actor, (any, old) -> override.relevant().applyTo(old));
        connection.priorityOverrides.compute(
                actor, (any, old) -> override.priority().applyTo(old));
        connection.pausedOverrides.compute(
                actor, (any, old) -> override.paused().applyTo(old));
        connection.dormantOverrides.compute(
                actor, (any, old) -> override.dormant().applyTo(old));
    }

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
    public void end(boolean complete, String reason) {
        ticks.finish();
        for (Connection connection : run.connections) {
            if (run.iris != null) {
                run.iris.closed(connection, Miss.STILL_QUEUED);
            }
            connection.socket.sendOpenPacket();
            connection.giveUpOnCalls(Miss.STILL_QUEUED);
            connection.channels.values().forEach(channel -> channel.dropQueue(Miss.STILL_QUEUED));
        }
    }

    private Connection connection(long id) {
        return run.connections.stream()
                .filter(connection -> connection.id == id)
                .findFirst()
                .orElseThrow();
    }
}
