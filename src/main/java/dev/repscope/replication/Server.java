package dev.repscope.replication;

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
import dev.repscope.settings.Settings;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import dev.repscope.world.Viewer;
import dev.repscope.world.World;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays one valid match under one set of settings. Events are a tick's gameplay phase and act at once; the next tick's
 * beginning runs replication and sends the packets (T3).
 */
public final class Server implements EventSink, AutoCloseable {
    private final Session session;
    private final Model model;
    private final Clock clock;
    private final MatchObserver observer;
    private final World world;
    private final Seats seats;
    private final PropertyTable properties;
    private final Connections connections;
    private final NetDriver driver;
    private final RpcRouter rpcs;
    private final Timeline timeline;
    private long calls;

    /** Results depend on {@code seed}, and never on {@code threads}. */
    public Server(Session session, Settings settings, long seed, int threads, MatchObserver observer) {
        this.session = session;
        this.model = Model.of(settings, seed, threads);
        this.clock = model.clock();
        this.observer = observer;
        this.world = new World(settings);
        this.seats = model.seats();
        this.properties = model.properties();
        this.connections = new Connections(model);
        this.driver = new NetDriver(model, connections, observer, threads);
        this.rpcs = new RpcRouter(model, connections, observer);
        this.timeline = new Timeline(clock, session.tickRateHz(), settings.tickRateHz(), this::finishTick);
    }

    public Session session() {
        return session;
    }

    public Settings settings() {
        return model.settings();
    }

    public Clock clock() {
        return clock;
    }

    /** Whether the match is laid on another tick rate than it was recorded at. */
    public boolean isRetimed() {
        return timeline.isRetimed();
    }

    /** The very rules that the server decides by. */
    public Relevancy relevancy() {
        return model.relevancy();
    }

    /** By {@link ActorType#index}. */
    public List<ActorType> types() {
        return world.types();
    }

    /** By {@link Actor#index}, destroyed ones included. */
    public List<NetActor> actors() {
        return Collections.unmodifiableList(driver.actors());
    }

    public NetActor.Status statusOf(NetActor actor) {
        return actor.status(connections.openCount());
    }

    /** NextUpdateTime. */
    public double nextUpdateSecondsOf(NetActor actor) {
        return model.schedule().nextUpdateSeconds(actor.seat);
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
        refreshControllers(client);
        driver.welcome(connections.add(client, observer));
    }

    @Override
    public void link(long connection, LinkFields link) {
        Connection changed = driverOf(connection).connection;
        changed.client().update(link);
        connections.applyLink(changed, link.netSpeedBytesPerSecond() != null);
    }

    @Override
    public void view(long connection, View view) {
        Connection changed = driverOf(connection).connection;
        world.view(changed.client(), view);
        if (view.controller() != null) {
            refreshControllers(changed.client());
        }
        if (view.player() > 0) {
            changed.adoptViewers();
        }
    }

    @Override
    public void level(long connection, String level, boolean loaded) {
        ConnectionDriver changed = driverOf(connection);
        changed.connection.client().setLevelLoaded(level, loaded);
        if (!loaded) {
            changed.connection.forEachChannel(changed.channels::stir);
        }
    }

    @Override
    public void disconnect(long connection, @Nullable String reason) {
        Client client = world.client(connection);
        client.setDisconnectReason(reason);
        connections.remove(client);
        world.disconnect(client);
    }

    @Override
    public void spawn(Spawn spawn) {
        driver.add(world.spawn(spawn));
    }

    @Override
    public void move(long id, double x, double y, double z, int bits, boolean interpolated) {
        int seat = seats.find(world.indexOf(id));
        int row = seat == Seats.NONE ? PropertyTable.NONE : seats.plainMovementRow(seat);
        if (row == PropertyTable.NONE) {
            move(netActor(id), x, y, z, bits, interpolated);
            return;
        }
        // Most of a match's events come this way, which never waits to read the actor.
        seats.actor(seat).move(x, y, z);
        seats.moved(seat, x, y, z);
        properties.change(row, bits, NO_VALUE, interpolated, clock.seconds());
    }

    @Override
    public void set(long id, ActorFields fields) {
        Actor actor = world.actor(id);
        Dormancy before = actor.dormancy();
        world.set(actor, fields);
        if (actor.dormancy() != before) {
            driver.wake(driver.of(actor));
        } else {
            driver.reconsider(driver.of(actor));
        }
    }

    @Override
    public void change(long id, String property, int bits, long value, int totalBits, LongList refs) {
        NetActor actor = netActor(id);
        actor.actor().change(property, totalBits, refs);
        change(actor, stateOf(actor, property), bits, value, false);
    }

    @Override
    public void condition(long id, String property, @Nullable Condition condition, @Nullable Boolean active) {
        properties.setCondition(stateOf(netActor(id), property).row(), condition, active);
    }

    @Override
    public void rpc(long id, String name, int bits, LongList refs) {
        Actor actor = world.actor(id);
        ActorType.Rpc rpc = actor.type().rpc(name);
        int parameterBits = bits == NO_BITS ? rpc.defaultBits() : bits;
        rpcs.route(new Call(calls++, driver.of(actor), rpc, parameterBits, clock.tick(), clock.seconds()));
    }

    @Override
    public void force(long id) {
        driver.force(netActor(id));
    }

    @Override
    public void flush(long id) {
        driver.flush(netActor(id));
    }

    @Override
    public void tearOff(long id) {
        NetActor actor = netActor(id);
        actor.actor().tearOff();
        seats.refresh(actor);
    }

    @Override
    public void destroy(long id) {
        NetActor actor = netActor(id);
        observer.destroying(actor);
        world.destroy(actor.actor());
        driver.destroyed(actor);
    }

    @Override
    public void override(long id, long connection, GameOverride override) {
        NetActor actor = netActor(id);
        actor.actor().override(world.client(connection), override);
        seats.refresh(actor);
    }

    @Override
    public void measured(long connection, long bytes, int channels, long packetsLost) {
        driverOf(connection).observer.measured(bytes, channels);
    }

    @Override
    public void measuredReplication(double milliseconds) {
        world.addReplicationTime(milliseconds);
    }

    @Override
    public void mark(String label) {
        observer.marked(label);
    }

    @Override
    public void end(boolean complete, @Nullable String reason) {
        finishTick();
        observer.ending();
        connections.all().forEach(connection -> connection.close(Miss.STILL_QUEUED));
        close();
        observer.ended(complete, reason);
    }

    /** Stops the worker threads, which {@link #end} does too. */
    @Override
    public void close() {
        driver.close();
    }

    private void refreshControllers(Client client) {
        for (Viewer viewer : client.viewers()) {
            Actor controller = viewer.controller();
            if (controller != null) {
                seats.refresh(driver.of(controller));
            }
        }
    }

    private void move(NetActor netActor, double x, double y, double z, int bits, boolean interpolated) {
        netActor.actor().move(x, y, z);
        if (netActor.seat != Seats.NONE) {
            seats.moved(netActor.seat, x, y, z);
        }
        ActorType.Property movement = netActor.actor().type().movement();
        if (movement != null) {
            change(netActor, stateOf(netActor, movement), bits, NO_VALUE, interpolated);
        }
    }

    private void change(NetActor actor, PropertyState state, int bits, long value, boolean interpolated) {
        if (actor.actor().type().flushesOnChange()) {
            driver.flush(actor);
        }
        properties.change(state.row(), bits, value, interpolated, clock.seconds());
        if (actor.mayBeKept()) {
            observer.changed(actor, state);
        }
    }

    private PropertyState stateOf(NetActor actor, String property) {
        return stateOf(actor, actor.actor().type().property(property));
    }

    private PropertyState stateOf(NetActor actor, ActorType.Property property) {
        PropertyState state = actor.stateOf(property);
        if (state == null) {
            state = actor.addState(property, properties);
            seats.refresh(actor);
        }
        return state;
    }

    private NetActor netActor(long id) {
        return driver.of(world.actor(id));
    }

    private void finishTick() {
        observer.replicating();
        driver.replicate();
        driver.endTick();
        observer.tickEnded();
    }

    private ConnectionDriver driverOf(long connection) {
        return connections.of(world.client(connection));
    }
}
