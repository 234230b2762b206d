package dev.repscope.analysis;

import dev.repscope.traffic.Channel;
import dev.repscope.world.ActorType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The waits of one class's actors in one episode. */
final class Starvation {
    private final ActorType type;
    private long waits;
    private Episode.@Nullable Starved longest;

    Starvation(ActorType type) {
        this.type = type;
    }

    void add(Channel channel, double seconds) {
        waits++;
        if (longest == null || seconds > longest.longestSeconds()) {
            Sighting start = Sighting.of(channel, channel.deferredSinceSeconds());
            longest = new Episode.Starved(type, 0, seconds, start, channel.deferredPriority(), channel.isOpen());
        }
    }

    Episode.Starved summary() {
        Episode.Starved worst = Objects.requireNonNull(longest);
        return new Episode.Starved(
                type, waits, worst.longestSeconds(), worst.longest(), worst.priority(), worst.hadChannel());
    }
}
