package dev.repscope.replayfile.format;

/** Hears what the actor channels of a replay carry. Actors are NetGUIDs. */
public interface ReplayListener {
    /** Starts a frame; {@code seconds} count from the start of the recording and never decrease. */
    void frame(double seconds);

    void open(NewActor actor);

    void block(long actor, ContentBlock block, boolean reliable);

    void close(long actor, ChannelCloseReason reason);

    /** The end of an actor that has no channel: a level actor, or a dormant one. */
    void destructionNotice(long actor, ChannelCloseReason reason);
}
