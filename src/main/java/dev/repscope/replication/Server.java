package dev.repscope.replication;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.Condition;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EventSink;
import dev.repscope.event.GameOverride;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Session;
import dev.repscope.event.Spawn;
import dev.repscope.event.View;
import dev.repscope.replication.graph.ReplicationGraph;
import dev.repscope.replication.index.Workers;
import dev.repscope.replication.iris.Iris;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.link.NetConnections;
import dev.repscope.replication.netdriver.NetDriver;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.replication.state.PropertyTable;
import dev.repscope.replication.system.ReplicationSystem;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.ServerView;
import dev.repscope.traffic.SystemProfile;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.CaptureNotes;
import dev.repscope.world.Client;
import dev.repscope.world.Viewer;
import dev.repscope.world.World;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Plays one valid match under one set of settings. Events are a tick's gameplay phase and act at once; the next tick's
 * beginning runs replication and sends the packets (T3).
 */
public final class Server implements EventSink, ServerView, AutoCloseable {
    private final Session session;
    private final Settings settings;
    private final MatchObserver observer;
    private final Clock clock = new Clock();
    private final ActorTable actors = new ActorTable();
    private final PropertyTable properties = actors.properties();
    private final World world;
    private final NetConnections connections;
    private final ReplicationSystem system;
    private final Timeline timeline;
    private final Workers workers;
    private final LongPredicate replayed;
    private long calls;
    private boolean stopped;

    /** Results depend on {@code seed}, and never on {@code threads}. */
    public Server(Session session, Settings settings, long seed, int threads, MatchObserver observer) {
        this(session, settings, seed, threads, observer, connection -> true);
    }

    /** A connection that is not {@code replayed} is in the world with its actors, but the system never hears of it. */
    public Server(
            Session session,
            Settings settings,
            long seed,
            int threads,
            MatchObserver observer,
            LongPredicate replayed) {
        this.replayed = replayed;
        this.session = session;
        this.settings = settings;
        this.observer = observer;
        this.world = new World(settings);
        this.connections = new NetConnections(clock, settings, seed);
        this.workers = new Workers(threads);
        this.system = switch (settings.replication()) {
            case DEFAULT -> new NetDriver(actors, connections, observer, clock, settings, seed, workers);
            case GRAPH -> new ReplicationGraph(actors, connections, observer, clock, settings, workers);
            case IRIS -> new Iris(actors, connections, observer, clock, settings, workers);
        };
        this.timeline = new Timeline(
                clock, session.tickRateHz(), settings.tickRateHz(), this::finishTick, connections::receive);
    }

    @Override
    public Session session() {
        return session;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public Clock clock() {
        return clock;
    }

    @Override
    public boolean isRetimed() {
        return timeline.isRetimed();
    }

    public boolean hasStopped() {
        return stopped;
    }

    /** Between two ticks: replicates nothing from now on. */
    public void stopReplicating() {
        stopped = true;
        closeConnections();
    }

    @Override
    public List<ActorType> types() {
        return world.types();
    }

    @Override
    public List<Actor> actors() {
        return world.actors();
    }

    @Override
    public List<Client> clients() {
        return world.clients();
    }

    @Override
    public List<PropertyState> propertiesOf(Actor actor) {
        return actors.propertiesOf(actor);
    }

    @Override
    public List<Actor> refsOf(Actor actor, ActorType.Property property) {
        return world.living(actor.refs(property));
    }

    @Override
    public Collection<Actor> actorsIn(String level) {
        return world.actorsIn(level);
    }

    @Override
    public SystemProfile profile() {
        return system.profile();
    }

    @Override
    public Explanations explanations() {
        return system.explanations();
    }

    @Override
    public void inParallel(int tasks, int pairsEach, IntConsumer task) {
        workers.run(tasks, tasks * pairsEach, (worker, number) -> task.accept(number));
    }

    @Override
    public void session(Session sameAsGiven) {
        observer.started(this);
    }

    @Override
    public void declareClass(ClassDeclaration declaration) {
        world.declare(declaration);
    }

    @Override
    public void tickNumber(long number) {
        timeline.beginTick(number);
    }

    @Override
    public void tickAt(double seconds) {
        timeline.beginTickAt(seconds);
    }

    @Override
    public void connect(long connection, @Nullable String name, long controller, LinkFields link) {
        Client client = world.connect(connection, name, controller, link);
        reconfigureControllers(client);
        if (replayed.test(connection)) {
            connections.add(client).introduce(observer, system::connected);
        } else {
            connections.addUnreplayed();
        }
        if (stopped) {
            closeConnections();
        }
    }

    @Override
    public void link(long connection, LinkFields link) {
        world.client(connection).update(link);
        if (link.replay() != null || link.groups() != null) {
            properties.noteConditionEdit();
        }
        ifReplayed(connection, changed -> changed.adoptLink(link.netSpeedBytesPerSecond() != null));
    }

    @Override
    public void view(long connection, View view) {
        Client client = world.client(connection);
        world.view(client, view);
        if (view.controller() != null) {
            reconfigureControllers(client);
        }
        if (view.player() > 0) {
            ifReplayed(connection, NetConnection::adoptViewers);
        }
    }

    @Override
    public void level(long connection, String level, boolean loaded) {
        Client client = world.client(connection);
        NetConnection changed = connections.find(client);
        if (client.setLevelLoaded(level, loaded) && changed != null) {
            changed.observer().levelChanged(level, loaded);
            if (changed.isOpen()) {
                system.levelChanged(changed, world.actorsIn(level), loaded);
            }
        }
    }

    @Override
    public void disconnect(long connection, @Nullable String reason) {
        Client client = world.client(connection);
        client.setDisconnectReason(reason);
        connections.remove(client);
        world.disconnect(client);
        properties.noteConditionEdit();
    }

    @Override
    public void spawn(Spawn spawn) {
        Actor actor = world.spawn(spawn);
        actors.add(actor, observer.traces(actor));
        system.added(actor);
        observer.spawned(actor);
    }

    /** Most of a match's events come this way, which reads the actor table and never the actor. */
    @Override
    public void move(long id, double x, double y, double z, int bits, boolean interpolated) {
        int slot = world.slotOf(id);
        actors.move(slot, x, y, z);
        int row = actors.movementRow(slot);
        if (row == PropertyTable.NONE) {
            observer.movedWithoutProperty(actors.actor(slot));
            return;
        }
        change(slot, row, bits, NO_VALUE, interpolated);
        if (actors.isPlacedOrDormant(slot)) {
            observer.changed(actors.actor(slot), actors.view(slot, row));
        }
    }

    @Override
    public void set(long id, ActorFields fields) {
        Actor actor = world.actor(id);
        Dormancy before = actor.dormancy();
        world.set(actor, fields);
        if (fields.has(ActorField.OWNER)) {
            passOnOwnership(actor);
        }
        actors.refresh(actor);
        if (actor.dormancy() != before) {
            system.dormancyChanged(actor);
        } else {
            system.reconfigured(actor);
        }
        observer.reconfigured(actor);
    }

    @Override
    public void change(long id, String property, int bits, long value, int totalBits, LongList refs) {
        Actor actor = world.actor(id);
        int row = rowOf(actor, property);
        PropertyState state = actors.view(actor.slot(), row);
        double undoneSinceSeconds = properties.unseenSinceIfUndoneBy(row, value);
        if (!Double.isNaN(undoneSinceSeconds)) {
            observer.undone(actor, state, clock.since(undoneSinceSeconds));
        }
        actor.change(property, totalBits, refs);
        change(actor.slot(), row, bits, value, false);
        observer.changed(actor, state);
    }

    @Override
    public void condition(long id, String property, @Nullable Condition condition, @Nullable Boolean active) {
        properties.setCondition(rowOf(world.actor(id), property), condition, active);
    }

    @Override
    public void rpc(long id, String name, int bits, LongList refs) {
        Actor actor = world.actor(id);
        ActorType.Rpc rpc = actor.type().rpc(name);
        int parameterBits = bits == NO_BITS ? rpc.defaultBits() : bits;
        Call call = new Call(calls++, actor, rpc, parameterBits, world.living(refs), clock.tick(), clock.seconds());
        observer.called(call);
        if (!stopped) {
            system.call(call);
        }
    }

    @Override
    public void force(long id) {
        system.forceNetUpdate(world.actor(id));
    }

    @Override
    public void flush(long id) {
        system.flushNetDormancy(world.actor(id));
    }

    @Override
    public void tearOff(long id) {
        Actor actor = world.actor(id);
        actor.tearOff();
        reconfigure(actor);
    }

    @Override
    public void destroy(long id) {
        Actor actor = world.actor(id);
        observer.destroying(actor);
        world.destroy(actor);
        passOnOwnership(actor);
        actors.refresh(actor);
        system.destroyed(actor);
        actors.remove(actor);
    }

    @Override
    public void override(long id, long connection, GameOverride override) {
        Actor actor = world.actor(id);
        actor.override(world.client(connection), override);
        reconfigure(actor);
    }

    @Override
    public void measured(long connection, long bytes, int channels, long packetsLost) {
        ifReplayed(connection, measured -> measured.observer().measured(bytes, channels, packetsLost));
    }

    @Override
    public void measuredReplication(double milliseconds) {
        observer.measuredReplication(milliseconds);
    }

    @Override
    public CaptureNotes captureNotes() {
        return world.captureNotes();
    }

    @Override
    public void measuredCapture(double milliseconds) {
        world.captureNotes().addTime(milliseconds);
    }

    @Override
    public void unmeasured(String className, String member) {
        world.captureNotes().addUnmeasured(className, member);
    }

    @Override
    public void mark(String label) {
        observer.marked(label);
    }

    @Override
    public void end(boolean complete, @Nullable String reason) {
        finishTick();
        observer.ending();
        closeConnections();
        close();
        observer.ended(complete, reason);
    }

    /** Stops the worker threads, which {@link #end} does too. */
    @Override
    public void close() {
        workers.close();
    }

    private void finishTick() {
        observer.replicating();
        if (!stopped) {
            replicate();
        }
        observer.tickEnded();
    }

    private void replicate() {
        List<NetConnection> ready = connections.refresh();
        observer.serving(ready.size());
        actors.clearViewed();
        for (NetConnection connection : ready) {
            for (Viewer viewer : connection.viewers()) {
                viewer.forEachViewed(actors::markViewed);
            }
        }
        system.replicate(ready);
        workers.revisit(connections.all(), this::endTick);
        system.tickEnded();
    }

    private void closeConnections() {
        connections.all().forEach(connection -> connection.close(Miss.STILL_QUEUED));
    }

    private void endTick(NetConnection connection) {
        if (connection.isOpen()) {
            system.endTick(connection);
        }
        connection.observer().drained();
    }

    private void change(int slot, int row, int bits, long value, boolean interpolated) {
        if (actors.hasDormantState(slot) && actors.type(slot).flushesOnChange()) {
            system.flushNetDormancy(actors.actor(slot));
        }
        properties.change(row, bits, value, interpolated, clock.seconds());
        actors.noteChange(slot, clock.seconds());
    }

    private void reconfigure(Actor actor) {
        actors.refresh(actor);
        system.reconfigured(actor);
    }

    /** What an actor owns belongs to the same connection as the actor, and conditions ask which that is (L2). */
    private void passOnOwnership(Actor actor) {
        if (actor.hasOwned()) {
            properties.noteConditionEdit();
        }
    }

    private void reconfigureControllers(Client client) {
        properties.noteConditionEdit();
        for (Viewer viewer : client.viewers()) {
            Actor controller = viewer.controller();
            if (controller != null) {
                reconfigure(controller);
            }
        }
    }

    private int rowOf(Actor actor, String property) {
        return actors.propertyRow(actor.slot(), actor.type().property(property));
    }

    private void ifReplayed(long connection, Consumer<NetConnection> action) {
        NetConnection found = connections.find(world.client(connection));
        if (found != null) {
            action.accept(found);
        }
    }
}
