package dev.repscope.replication.channel;

import dev.repscope.replication.link.ConnectionChannels;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.state.ActorTable;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.CloseReason;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens and closes one connection's channels, dormancy included. The channels that it returns share one view. */
public final class ChannelTable implements ConnectionChannels {
    public static final int NO_ROW = ChannelRows.NONE;

    private final NetConnection connection;
    private final ActorTable actors;
    private final ChannelDirectory directory;
    private final ChannelListener listener;
    private final Clock clock;
    private final double hysteresisSeconds;
    private final BunchWriter bunches;
    private final ChannelRows rows;
    private final ActorChannel view;
    private final Prefetcher prefetcher;
    private final ChannelIndices indices;
    private final IntArrayList readyForDormancy = new IntArrayList();
    private int openCount;

    public ChannelTable(
            NetConnection connection,
            ActorTable actors,
            ChannelDirectory directory,
            ChannelListener listener,
            OutBatch batch,
            Clock clock,
            Settings settings) {
        this.connection = connection;
        this.rows = new ChannelRows(() -> directory.noteChanges(connection.slot()));
        this.indices = new ChannelIndices(connection);
        this.bunches = new BunchWriter(this, batch, clock, settings);
        this.actors = actors;
        this.directory = directory;
        this.listener = listener;
        this.clock = clock;
        this.hysteresisSeconds = settings.dormancyHysteresisSeconds();
        this.view = newView();
        this.prefetcher = new Prefetcher(rows, actors);
        directory.add(this);
    }

    public NetConnection connection() {
        return connection;
    }

    /** From here on, what is sent goes into the batch of the calling thread. */
    public void beginTurn(OutBatch batch) {
        bunches.use(batch);
    }

    /** Tells the observer what has been sent. Must come before the turn ends. */
    public void report() {
        bunches.batch().report(this);
    }

    public Prefetcher prefetcher() {
        return prefetcher;
    }

    public boolean isOpen(Actor actor) {
        ActorChannel channel = find(actor.slot());
        return channel != null && channel.isOpen();
    }

    /** False too for a row that has been released. */
    public boolean isOpenAt(int row) {
        return !rows.isFree(row) && at(row).isOpen();
    }

    /** {@link #NO_ROW} if the pair has none. */
    public int rowOf(int actorSlot) {
        return directory.row(actorSlot, connection.slot());
    }

    public ActorChannel at(int row) {
        return view.moveTo(row);
    }

    /** A view for the caller to {@linkplain ActorChannel#moveTo move}. If it never leaves a loop, it lives in registers. */
    public ActorChannel newView() {
        return new ActorChannel(connection, rows, actors);
    }

    /** A view that stays on the row. */
    public ActorChannel viewAt(int row) {
        return newView().moveTo(row);
    }

    public @Nullable ActorChannel find(int actorSlot) {
        int row = directory.row(actorSlot, connection.slot());
        return row == ChannelRows.NONE ? null : at(row);
    }

    /** The pair's record, made if there is none. The directory must have {@linkplain ChannelDirectory#makeRoom room}. */
    public ActorChannel findOrAdd(int actorSlot) {
        if (find(actorSlot) == null) {
            directory.setRow(
                    actorSlot, connection.slot(), view.create(actorSlot).row());
        }
        return view;
    }

    /** X5, N6. False if no index is free. */
    public boolean open(ActorChannel channel, boolean forced) {
        int index = takeIndex();
        if (index == ChannelIndices.NONE) {
            return false;
        }
        listener.opening(channel);
        channel.open(index);
        openCount++;
        connection.observer().opened(channel, forced);
        return true;
    }

    public void close(ActorChannel channel, CloseReason reason) {
        bunches.send(bunches.begin(Bunch.Kind.CLOSE, channel), channel, 0, List.of());
        closedByItsBunch(channel, reason);
    }

    /** Z20: loading a level wakes its actors here, and unloading it takes even their dormant copies. */
    public void levelChanged(Collection<Actor> levelActors, boolean loaded) {
        for (Actor actor : levelActors) {
            ActorChannel channel = find(actor.slot());
            if (channel != null && loaded) {
                flushDormancy(channel);
            } else if (channel != null && !connection.client().hasLevelOf(actor)) {
                if (channel.isOpen()) {
                    close(channel, CloseReason.LEVEL_UNLOADED);
                }
                channel.forgetClientCopy();
            }
        }
    }

    /** The client has destroyed its dormant copy of an actor that lives on. */
    public void forgetDormant(ActorChannel channel) {
        channel.forgetClientCopy();
        channel.setDormancyStage(Channel.DormancyStage.AWAKE);
        rows.noteChange(channel.row());
    }

    /** The last phase of a tick: pending dormancy completes, packets leave and the budget drains. */
    public void endTick() {
        if (connection.packets().isTickDue()) {
            closeThoseReadyForDormancy();
            connection.packets().endTick();
        }
    }

    /** D8. Never called during turns. */
    public void flushDormancy(ActorChannel channel) {
        channel.setDormancyStage(
                channel.hasBeenDormant() ? Channel.DormancyStage.RECENTLY_DORMANT : Channel.DormancyStage.AWAKE);
        stopSkipping(channel);
    }

    /** Has the turns look at a channel again. Never called during them. */
    public void stopSkipping(ActorChannel channel) {
        channel.set(Flag.SKIPPED | Flag.FOUND_NOTHING, false);
        publish(channel);
    }

    /** Lets go of a pair at no cost; its queued multicasts are missed for {@code reason}. Never called during turns. */
    public void release(ActorChannel channel, Miss reason) {
        missQueuedMulticasts(channel, reason);
        channel.endWait(clock, false);
        connection.observer().released(channel);
        channel.shut();
        publish(channel);
        directory.setRow(channel.actorSlot(), connection.slot(), ChannelRows.NONE);
        rows.free(channel.row());
    }

    /** Visits every pair that is not yet released, with a view of its own. */
    public void forEachPair(Consumer<? super ActorChannel> visitor) {
        ActorChannel each = newView();
        for (int row = 0; row < rows.size(); row++) {
            if (!rows.isFree(row)) {
                visitor.accept(each.moveTo(row));
            }
        }
    }

    @Override
    public int openCount() {
        return openCount;
    }

    @Override
    public @Nullable Channel viewOf(Actor actor) {
        int row = directory.row(actor.slot(), connection.slot());
        return row == ChannelRows.NONE ? null : viewAt(row);
    }

    @Override
    public void forEach(Consumer<? super Channel> visitor) {
        forEachPair(visitor);
    }

    @Override
    public void releaseAll(Miss reason) {
        bunches.deliveries().connectionClosed(reason);
        forEachPair(channel -> release(channel, reason));
    }

    /** Does what follows a closing bunch, which for a temporary actor is the initial one (X13). */
    void closedByItsBunch(ActorChannel channel, CloseReason reason) {
        missQueuedMulticasts(channel, Miss.CHANNEL_CLOSED);
        if (connection.isImpaired()) {
            bunches.deliveries().channelClosed(channel.index(), reason);
        }
        indices.giveBack(channel.index());
        channel.shut();
        if (reason == CloseReason.DORMANCY) {
            channel.setDormancyStage(Channel.DormancyStage.DORMANT);
        }
        channel.set(Flag.CLIENT_HAS_COPY, channel.clientHasCopy() && reason.clientKeepsActor());
        channel.set(Flag.DESTROYED_ON_CLIENT, reason == CloseReason.RELEVANCY);
        channel.setLastClose(reason, clock.seconds());
        openCount--;
        rows.noteChange(channel.row());
        connection.observer().closed(channel, reason);
    }

    /** D4. */
    void markReadyForDormancy(ActorChannel channel) {
        channel.setDormancyStage(Channel.DormancyStage.READY);
        readyForDormancy.add(channel.row());
    }

    void publishChanges() {
        rows.drainChanges(row -> publish(at(row)));
    }

    BunchWriter bunches() {
        return bunches;
    }

    int takeIndex() {
        return indices.take(clock.tick());
    }

    ChannelIndices indices() {
        return indices;
    }

    /** D5, D6. */
    private void closeThoseReadyForDormancy() {
        if (readyForDormancy.isEmpty()) {
            return;
        }
        readyForDormancy.removeIf((int row) -> !isReadyForDormancy(row));
        readyForDormancy.sort((a, b) -> actors.compareIds(at(a).actorSlot(), at(b).actorSlot()));
        readyForDormancy.forEach((int row) -> {
            if (isReadyForDormancy(row) && Time.reaches(clock.since(at(row).lastUpdateSeconds()), hysteresisSeconds)) {
                close(at(row), CloseReason.DORMANCY);
            }
        });
    }

    private boolean isReadyForDormancy(int row) {
        return !rows.isFree(row) && at(row).is(Channel.DormancyStage.READY);
    }

    private void publish(ActorChannel channel) {
        boolean dormant = channel.is(Channel.DormancyStage.DORMANT);
        directory.countDormantConnections(
                channel.actorSlot(), Boolean.compare(dormant, channel.is(Flag.COUNTED_DORMANT)));
        channel.set(Flag.COUNTED_DORMANT, dormant);
        listener.changed(channel);
    }

    private void missQueuedMulticasts(ActorChannel channel, Miss reason) {
        if (channel.queuedMulticasts() > 0) {
            channel.backlog().multicasts.forEach(call -> connection.observer().rpcMissed(call, reason));
            channel.backlog().multicasts.clear();
        }
    }
}
