package dev.repscope.analysis;

import dev.repscope.traffic.Channel;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An actor on a connection at a moment: enough to ask {@code why} about it. The connection may be null. */
public record Sighting(Actor actor, @Nullable Client client, double seconds) {
    /** Chooses among equal examples, whatever the order in which they came. Each must have its connection. */
    static final Comparator<Sighting> EARLIEST_FIRST = Comparator.comparingDouble(Sighting::seconds)
            .thenComparingLong(
                    sighting -> Objects.requireNonNull(sighting.client()).id())
            .thenComparingLong(sighting -> sighting.actor().id());

    public static Sighting of(Channel channel, double seconds) {
        return new Sighting(channel.actor(), channel.connection().client(), seconds);
    }
}
