package dev.repscope.replication;

import dev.repscope.event.Dormancy;
import dev.repscope.world.Actor;
import dev.repscope.world.Traits;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import org.jspecify.annotations.Nullable;

/** Decides which considered actors enter one connection's list (G1 to G5, D3). */
final class Gatherer {
    private final Connection connection;
    private final Trace trace;
    private final ChannelTable channels;
    private final Relevancy relevancy;
    private final Seats seats;
    private final Clock clock;
    private final double relevantTimeoutSeconds;
    private final boolean dormancyEnabled;

    private final IntArrayList offers = new IntArrayList();

    Gatherer(ConnectionDriver driver, Model model) {
        this.connection = driver.connection;
        this.trace = driver.trace;
        this.channels = driver.channels;
        this.relevancy = model.relevancy();
        this.seats = model.seats();
        this.clock = model.clock();
        this.relevantTimeoutSeconds = model.settings().relevantTimeoutSeconds();
        this.dormancyEnabled = model.settings().dormancyEnabled();
    }

    /** The next turn is to look at a considered actor that is not on the watchlist.  */
    void offer(int seat) {
        offers.add(seat);
    }

    /** Fills the list, by ascending actor id. */
    void gather(ConsiderList considered, PriorityList list) {
        channels.watchlist().selectConsidered(considered, list);
        Selection doubtful = selectDoubtful(list);
        doubtful.removeIf(entry -> admits(list.seatOf(entry), channels.at(list.rowOf(entry))));
        list.removeAll(doubtful);
        if (!offers.isEmpty()) {
            offers.sort(seats::compareIds);
            offers.removeIf((int seat) -> !admits(seat, channels.find(seats.netActor(seat))));
            mergeOffers(list);
            offers.clear();
        }
    }

    private Selection selectDoubtful(PriorityList list) {
        Selection doubtful = list.selection();
        for (int entry = 0; entry < list.size(); entry++) {
            if (!seats.isAlwaysGathered(list.seatOf(entry))) {
                doubtful.add(entry);
            }
        }
        return doubtful;
    }

    /** Works from the back, so that no entry moves twice. */
    private void mergeOffers(PriorityList list) {
        // New rows are made in the order in which turns will read them.
        offers.forEach((int seat) -> channels.pair(seats.netActor(seat)));
        int end = list.size();
        list.resize(end + offers.size());
        for (int next = offers.size() - 1; next >= 0; next--) {
            int seat = offers.getInt(next);
            int place = list.placeOf(seat, end, seats);
            list.move(place, place + next + 1, end - place);
            list.set(place + next, seat, seats.netActor(seat).rowOn(connection));
            end = place;
        }
    }

    private boolean admits(int seat, @Nullable Channel pair) {
        Decision dropped = whyDropped(seat, pair);
        if (dropped != null) {
            trace.decided(seat, dropped);
        }
        return dropped == null;
    }

    /** Null if the actor enters the list. */
    private @Nullable Decision whyDropped(int seat, @Nullable Channel pair) {
        Channel open = pair != null && pair.isOpen() ? pair : null;
        if (open == null && !connection.hasLevelOf(seat)) {
            return Decision.LEVEL_NOT_LOADED;
        }
        if (open == null && !relevancy.isRelevant(seats, seat, connection)) {
            return Decision.NOT_RELEVANT;
        }
        Traits traits = seats.traits(seat);
        if (traits.onlyRelevantToOwner()) {
            if (!Relevancy.isNetOwner(seats.actor(seat), connection)) {
                closeIfTimedOut(open);
                return Decision.NOT_NET_OWNER;
            }
        } else if (open == null) {
            if (pair != null && pair.sleep() == Channel.Sleep.DORMANT) {
                return Decision.DORMANT;
            }
        } else if (seats.maySleep(seat) && open.sleep() == Channel.Sleep.AWAKE && wantsDormancy(open.actor())) {
            open.setSleep(Channel.Sleep.PENDING);
        }
        return traits.temporary() && pair != null && pair.is(Flag.TEMPORARY_SENT)
                ? Decision.TEMPORARY_ALREADY_SENT
                : null;
    }

    /** G3: this close spares no startup actor and does not wait for budget. */
    private void closeIfTimedOut(@Nullable Channel channel) {
        if (channel == null) {
            return;
        }
        channel.set(Flag.ABSENT | Flag.CATCHING_UP, true);
        if (Time.reaches(clock.since(channel.relevantSeconds()), relevantTimeoutSeconds)) {
            channels.close(channel, CloseReason.RELEVANCY);
        }
    }

    private boolean wantsDormancy(Actor actor) {
        return dormancyEnabled
                && (actor.dormancy() != Dormancy.DORMANT_PARTIAL
                        || Boolean.TRUE.equals(
                                actor.answersFor(connection.client()).dormant()));
    }
}
