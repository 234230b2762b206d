package dev.repscope.replication.link;

import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A replication system's record of the actors on one connection. */
public interface ConnectionChannels {
    int openCount();

    /** A view that stays on the pair, or null if there is none. */
    @Nullable
    Channel viewOf(Actor actor);

    void forEach(Consumer<? super Channel> visitor);

    /** Lets go of every pair at no cost. Calls that were still queued are missed for {@code reason}. */
    void releaseAll(Miss reason);
}
