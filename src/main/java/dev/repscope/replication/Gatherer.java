package dev.repscope.replication;

import dev.repscope.event.Dormancy;
import dev.repscope.settings.Settings;
import dev.repscope.world.Actor;
import dev.repscope.world.Traits;
import org.jspecify.annotations.Nullable;

/** Decides which considered actors enter one connection's list (G1 to G5, D3). */
final class Gatherer {
    private final Connection connection;
    private final ChannelTable channels;
    private final Relevancy relevancy;
    private final Clock clock;
    private final double relevantTimeoutSeconds;
    private final boolean dormancyEnabled;

    Gatherer(Connection connection, ChannelTable channels, Relevancy relevancy, Clock clock, Settings settings) {
        this.connection = connection;
        this.channels = channels;
        this.relevancy = relevancy;
        this.clock = clock;
        this.relevantTimeoutSeconds = settings.relevantTimeoutSeconds();
        this.dormancyEnabled = settings.dormancyEnabled();
    }

    /** Why the actor is dropped, or null if it enters the list. */
    @Nullable
    Decision gather(Actor actor, @Nullable Channel pair) {
        Channel open = pair != null && pair.isOpen() ? pair : null;
        if (open == null && !connection.client().hasLevelOf(actor)) {
            return Decision.LEVEL_NOT_LOADED;
        }
        if (open == null && !relevancy.isRelevant(actor, connection)) {
            return Decision.NOT_RELEVANT;
        }
        Traits traits = actor.traits();
        if (traits.onlyRelevantToOwner()) {
            if (!Relevancy.isNetOwner(actor, connection)) {
                closeIfTimedOut(open);
                return Decision.NOT_NET_OWNER;
            }
        } else if (dormancyEnabled && pair != null) {
            if (pair.sleep == Channel.Sleep.DORMANT) {
                return Decision.DORMANT;
            }
            if (open != null && open.sleep == Channel.Sleep.AWAKE && wantsDormancy(actor)) {
                open.sleep = Channel.Sleep.PENDING;
            }
        }
        return traits.temporary() && pair != null && pair.temporarySent ? Decision.TEMPORARY_ALREADY_SENT : null;
    }

    /** G3: this close spares no startup actor and does not wait for budget. */
    private void closeIfTimedOut(@Nullable Channel channel) {
        if (channel == null) {
            return;
        }
        channel.absent = true;
        channel.catchingUp = true;
        if (Time.reaches(clock.since(channel.relevantSeconds), relevantTimeoutSeconds)) {
            channels.close(channel, CloseReason.RELEVANCY);
        }
    }

    private boolean wantsDormancy(Actor actor) {
        Dormancy dormancy = actor.dormancy();
        return dormancy == Dormancy.DORMANT_PARTIAL
                ? Boolean.TRUE.equals(actor.answersFor(connection.client()).dormant())
                : dormancy.isDormantState();
    }
}
