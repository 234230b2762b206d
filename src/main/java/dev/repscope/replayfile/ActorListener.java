package dev.repscope.replayfile;

import dev.repscope.replayfile.format.RecordedValue;

/** Hears a replay in terms of actors and their members. */
interface ActorListener {
    void frame(double seconds);

    void spawn(ReplayActor actor);

    /** An actor that lived on without a channel has one again. */
    void reopen(ReplayActor actor);

    void property(ReplayActor actor, ReplayMember member, RecordedValue value);

    /** A change of which only the size is known, such as a fast array's. */
    void opaqueChange(ReplayActor actor, ReplayMember member, int bits);

    /** {@code bits} is the size of the parameters in live play (W7). */
    void call(ReplayActor actor, ReplayMember member, int bits);

    void fallDormant(ReplayActor actor);

    void tearOff(ReplayActor actor);

    void destroy(ReplayActor actor);
}
