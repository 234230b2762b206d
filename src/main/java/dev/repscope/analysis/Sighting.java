package dev.repscope.analysis;

import dev.repscope.traffic.Channel;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import org.jspecify.annotations.Nullable;

/** An actor on a connection at a moment: enough to ask {@code why} about it. The connection may be null. */
public record Sighting(Actor actor, @Nullable Client client, double seconds) {
    public static Sighting of(Channel channel, double seconds) {
        return new Sighting(channel.actor(), channel.connection().client(), seconds);
    }
}
