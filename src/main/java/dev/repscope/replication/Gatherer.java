package dev.repscope.replication;

import dev.repscope.event.Dormancy;
import dev.repscope.world.Actor;
import dev.repscope.world.Traits;
import org.jspecify.annotations.Nullable;

/** Decides which considered actors enter one connection's list (G1 to G5, D3). */
final class Gatherer {
    private final Connection connection;
    private final ChannelTable channels;
    private final Relevancy relevancy;
    private final Seats seats;
    private final Clock clock;
    private final double relevantTimeoutSeconds;
    private final boolean dormancyEnabled;

    Gatherer(Connection connection, ChannelTable channels, Model model) {
        this.connection = connection;
        this.channels = channels;
        this.relevancy = model.relevancy();
        this.seats = model.seats();
        this.clock = model.clock();
        this.relevantTimeoutSeconds = model.settings().relevantTimeoutSeconds();
        this.dormancyEnabled = model.settings().dormancyEnabled();
    }

    /** Why the actor is dropped, or null if it enters the list. */
    @Nullable
    Decision gather(int seat, @Nullable Channel pair) {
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
