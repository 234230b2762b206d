package dev.repscope.traffic;

import dev.repscope.event.Condition;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import org.jspecify.annotations.Nullable;

/** One property of one actor, on the server. It is valid until the actor is destroyed. */
public interface PropertyState {
    /**
     * What keeps a property from a client even when its actor is sent.
     *
     * @param member the property, or the component whose condition it is
     * @param condition null for the custom active switch
     */
    record Barrier(String member, @Nullable Condition condition) {}

    /** This alone outlives the actor. */
    ActorType.Property property();

    /** Null if the client is owed the property. {@code initial} is true for a channel's first bunch. */
    @Nullable
    Barrier barrierFor(Client client, boolean initial);

    /** The size of its value, or of the latest delta if its changes are deltas. */
    int valueBits();

    /** NaN while it is at its default. */
    double firstChangeSeconds();

    /** NaN while it is at its default. */
    double lastChangeSeconds();

    /** The version that a comparison would find now; 0 is the class default. */
    int version();
}
