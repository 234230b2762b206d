package dev.repscope.replication;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens and closes one connection's channels, dormancy included. The channels that it returns share one view. */
final class ChannelTable {
    private final Connection connection;
    private final ConnectionObserver observer;
    private final BunchWriter bunches;
    private final Clock clock;
    private final Seats seats;
    private final Exemptions exemptions;
    private final double spawnPrioritySeconds;
    private final double hysteresisSeconds;
    private final Channel view;
    private final Watchlist watchlist;
    private final ChannelIndices indices = new ChannelIndices();
    private final IntArrayList settledRows = new IntArrayList();

    /** Channels whose actors, which all connections share, have yet to hear of a change. */
    private final IntArrayList changedRows = new IntArrayList();

    ChannelTable(Connection connection, ConnectionObserver observer, BunchWriter bunches, Model model) {
        this.connection = connection;
        this.observer = observer;
        this.bunches = bunches;
        this.clock = model.clock();
        this.seats = model.seats();
        this.exemptions = model.exemptions();
        this.spawnPrioritySeconds = model.settings().spawnPrioritySeconds();
        this.hysteresisSeconds = model.settings().dormancyHysteresisSeconds();
        this.view = connection.newView();
        this.watchlist = new Watchlist(seats);
    }

    Watchlist watchlist() {
        return watchlist;
    }

    Channel at(int row) {
        return view.moveTo(row);
    }

    @Nullable
    Channel find(NetActor actor) {
        int row = actor.rowOn(connection);
        return row == ChannelRows.NONE ? null : at(row);
    }

    /** The pair's record, made if there is none. The actor must have a seat, and room for this connection's slot. */
    Channel pair(NetActor actor) {
        if (find(actor) == null) {
            actor.setRow(connection, view.create(actor.seat).row());
        }
        return view;
    }

    /** X5, N6. False if no index is free. */
    boolean open(Channel channel, boolean forced) {
        int index = takeIndex();
        if (index == ChannelIndices.NONE_FREE) {
            return false;
        }
        if (channel.lastClose() == CloseReason.RELEVANCY) {
            observer.absenceEnded(channel, clock.since(channel.relevantSeconds()), true);
        }
        channel.open(index);
        channel.setRelevantSeconds(clock.seconds());
        channel.setLastUpdateSeconds(clock.seconds() - spawnPrioritySeconds);
        connection.countOpenChannels(1);
        changedRows.add(channel.row());
        observer.opened(channel, forced);
        return true;
    }

    void close(Channel channel, CloseReason reason) {
        bunches.begin(Bunch.Kind.CLOSE, channel);
        bunches.send(channel.index());
        closedByItsBunch(channel, reason);
    }

    /** Does what follows a closing bunch, which for a temporary actor is the initial one (X13). */
    void closedByItsBunch(Channel channel, CloseReason reason) {
        missQueuedMulticasts(channel, Miss.CHANNEL_CLOSED);
        giveBack(channel.index());
        channel.shut();
        channel.setSleep(reason == CloseReason.DORMANCY ? Channel.Sleep.DORMANT : Channel.Sleep.AWAKE);
        channel.set(Flag.CLIENT_HAS_COPY, channel.clientHasCopy() && reason.clientKeepsActor());
        channel.setLastClose(reason, clock.seconds());
        connection.countOpenChannels(-1);
        changedRows.add(channel.row());
        observer.closed(channel, reason);
    }

    int takeIndex() {
        return indices.take(clock.tick());
    }

    void giveBack(int index) {
        indices.giveBack(index, bunches.ackTick());
    }

    /** D4. */
    void settle(Channel channel) {
        channel.setSleep(Channel.Sleep.SETTLED);
        settledRows.add(channel.row());
    }

    /** D5, D6. */
    void closeSettled() {
        if (settledRows.isEmpty()) {
            return;
        }
        settledRows.removeIf((int row) -> !isSettled(row));
        settledRows.sort((a, b) -> seats.compareIds(at(a).seat(), at(b).seat()));
        settledRows.forEach((int row) -> {
            if (isSettled(row) && Time.reaches(clock.since(at(row).lastUpdateSeconds()), hysteresisSeconds)) {
                close(at(row), CloseReason.DORMANCY);
            }
        });
    }

    /** D8. Never called during turns. */
    void flushDormancy(Channel channel) {
        channel.setSleep(channel.hasSlept() ? Channel.Sleep.RECENTLY_DORMANT : Channel.Sleep.AWAKE);
        stir(channel);
    }

    /** Has the turns look at a channel again. Never called during them. */
    void stir(Channel channel) {
        channel.set(Flag.SILENT, false);
        publish(channel);
    }

    /** The turns skip a silent channel, to which nothing can happen until its actor is back in range or changes. */
    void setSilent(Channel channel, boolean silent) {
        if (channel.is(Flag.SILENT) != silent) {
            channel.set(Flag.SILENT, silent);
            changedRows.add(channel.row());
        }
    }

    /** Tells actors what has happened to their channels here. Never called during turns. */
    void publishChanges(Consumer<NetActor> afterwards) {
        for (int i = 0; i < changedRows.size(); i++) {
            if (!connection.rows().isFree(changedRows.getInt(i))) {
                Channel channel = at(changedRows.getInt(i));
                publish(channel);
                afterwards.accept(channel.netActor());
            }
        }
        changedRows.clear();
    }

    /** Ends the wait of an actor that saturation had put off, if it was waiting. */
    void endWait(Channel channel, boolean reached) {
        if (channel.is(Flag.WAITING)) {
            observer.waitEnded(channel, reached && channel.wasDeferredBefore(clock.tick()));
            channel.set(Flag.WAITING, false);
        }
    }

    /** Lets go of a pair at no cost; its queued multicasts are missed for {@code reason}. Never called during turns. */
    void release(Channel channel, Miss reason) {
        missQueuedMulticasts(channel, reason);
        endWait(channel, false);
        observer.released(channel);
        channel.shut();
        publish(channel);
        channel.netActor().setRow(connection, ChannelRows.NONE);
        connection.rows().free(channel.row());
    }

    private boolean isSettled(int row) {
        return !connection.rows().isFree(row) && at(row).sleep() == Channel.Sleep.SETTLED;
    }

    /** Brings the indexes, and the actor's count of dormant connections, up to date with a channel. */
    private void publish(Channel channel) {
        int seat = channel.seat();
        boolean dormant = channel.sleep() == Channel.Sleep.DORMANT;
        channel.netActor().countDormantConnections(Boolean.compare(dormant, channel.is(Flag.COUNTED_DORMANT)));
        channel.set(Flag.COUNTED_DORMANT, dormant);

        boolean watched = channel.isOpen() && !channel.is(Flag.SILENT);
        if (watched && !channel.is(Flag.WATCHED)) {
            watchlist.add(seat, channel.row());
        } else if (!watched && channel.is(Flag.WATCHED)) {
            watchlist.remove(seat);
        }
        channel.set(Flag.WATCHED, watched);

        // Gathering ignores the dormancy of an owner-only actor (G2), and a trace wants to hear it said.
        boolean skipped = dormant && !channel.traits().onlyRelevantToOwner() && !seats.isTraced(seat);
        exemptions.set(seat, connection.slot(), watched || skipped);
        seats.endRest(seat);
    }

    private void missQueuedMulticasts(Channel channel, Miss reason) {
        if (channel.queuedMulticasts() > 0) {
            channel.backlog().multicasts.forEach(call -> observer.rpcMissed(call, reason));
            channel.backlog().multicasts.clear();
        }
    }
}
