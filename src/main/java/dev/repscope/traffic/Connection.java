package dev.repscope.traffic;

import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import dev.repscope.world.Viewer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The server's end of one client's link. */
public interface Connection {
    Client client();

    default long id() {
        return client().id();
    }

    /** A small number that no other connected client has; it is reused after a disconnect. */
    int slot();

    /** The thread that served it last, from 0. Connections with the same number are never served at once. */
    int worker();

    /** False once it has disconnected or overflowed. */
    boolean isOpen();

    /** V1, as of the latest replication phase. */
    boolean isReady();

    /** Whether its link has ever had loss, jitter or emulated lag. Until then there is no {@link LossEvent}. */
    boolean isImpaired();

    /** Whether loss or lag has kept all the client's packets away for long enough to stop replication (K18). */
    boolean isUnheard();

    /** How long what is sent in this tick takes to reach the client, unless it is lost (K1, K21). */
    double transitSeconds();

    /** CurrentNetSpeed. */
    int netSpeedBytesPerSecond();

    /** QueuedBits: the debt, or below zero the credit, left by the packets sent so far (B3). */
    long queuedBits();

    int openChannels();

    /** A view that stays on the pair. Null until the connection has had something to do with this actor. */
    @Nullable
    Channel channelOf(Actor actor);

    /** Visits every pair that is not yet released, open or not. Each is valid until the visitor returns. */
    void forEachChannel(Consumer<? super Channel> visitor);

    Viewer primaryViewer();

    /** From the nearest camera, or NaN if the actor has no known position. */
    double distanceCmTo(Actor actor);

    /** Whether the actor exists on the client: it was sent, or came with a loaded level, and was not taken away. */
    default boolean holds(Actor actor) {
        Channel channel = channelOf(actor);
        if (channel != null && channel.clientHasCopy()) {
            return true;
        }
        return actor.isPlaced() && client().hasLevelOf(actor) && (channel == null || !channel.isDestroyedOnClient());
    }
}
