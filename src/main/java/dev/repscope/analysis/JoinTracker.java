package dev.repscope.analysis;

import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Clock;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import org.jspecify.annotations.Nullable;

/** Follows the actors that one connection is owed in its first second, until they arrive. */
final class JoinTracker {
    private static final double JOINING_SECONDS = 1;

    private final Connection connection;
    private final Clock clock;

    /** The indices of those that were deferred, and have had no initial bunch yet. */
    private final IntSet owed = new IntOpenHashSet();

    private double readySeconds = Double.POSITIVE_INFINITY;
    private int actors;
    private long bits;
    private @Nullable Sighting last;
    private @Nullable Sighting pawn;
    private @Nullable Sighting base;

    JoinTracker(Connection connection, Clock clock) {
        this.connection = connection;
        this.clock = clock;
    }

    /** When the connection became ready; infinity until that tick has ended. */
    double readySeconds() {
        return readySeconds;
    }

    void tickEnded() {
        if (clock.seconds() < readySeconds && connection.isReady()) {
            readySeconds = clock.seconds();
        }
    }

    void waitEnded(Channel channel) {
        if (isJoiningAt(channel.deferredSinceSeconds()) && channel.bunchBits() == 0) {
            owed.add(channel.actor().index());
        }
    }

    /** An actor's first initial bunch. */
    void arrived(Channel channel, long bunchBits) {
        Actor actor = channel.actor();
        if (owed.remove(actor.index()) || isJoiningAt(clock.seconds())) {
            actors++;
            bits += bunchBits;
            last = Sighting.of(channel, clock.seconds());
            Actor target = connection.primaryViewer().viewTarget();
            pawn = actor == target ? last : pawn;
            base = target != null && actor == target.parent() ? last : base;
        }
    }

    boolean isJoiningAt(double seconds) {
        return !Time.reaches(seconds, readySeconds + JOINING_SECONDS);
    }

    /** Null if nothing has arrived. */
    @Nullable
    Join soFar() {
        return last == null ? null : new Join(readySeconds, actors, bits, owed.size(), last, pawn, base);
    }
}
