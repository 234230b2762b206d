package dev.repscope.replication.channel;

/** How a replication system keeps its own state in step with one connection's channels. */
public interface ChannelListener {
    /** The channel is opening, whether the system or an RPC asked for it. */
    void opening(ActorChannel channel);

    /** It has opened, closed, woken, left or entered scope, or is being released. Never called during turns. */
    void changed(ActorChannel channel);
}
