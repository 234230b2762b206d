package dev.repscope.api;

import dev.repscope.event.GameOverride;
import dev.repscope.event.GameOverride.Edit;

/** The game's own answers for one actor on one connection. Each holds until it is replaced or cleared. */
public final class Overrides {
    private Edit<Boolean> relevant = Edit.keep();
    private Edit<Double> priority = Edit.keep();
    private Edit<Boolean> dormant = Edit.keep();
    private Edit<Boolean> paused = Edit.keep();

    /** Starts with every answer left as it was. */
    public Overrides() {}

    /** The answer of the game's IsNetRelevantFor. */
    public Overrides relevant(boolean answer) {
        relevant = Edit.to(answer);
        return this;
    }

    /** Returns to the engine's own IsNetRelevantFor. */
    public Overrides clearRelevant() {
        relevant = Edit.clear();
        return this;
    }

    /** The answer of the game's GetNetPriority, in place of NetPriority times its factor. */
    public Overrides priority(double answer) {
        priority = Edit.to(answer);
        return this;
    }

    /** Returns to the engine's own GetNetPriority. */
    public Overrides clearPriority() {
        priority = Edit.clear();
        return this;
    }

    /** The answer of the game's GetNetDormancy, which matters only under {@link Dormancy#DORMANT_PARTIAL}. */
    public Overrides dormant(boolean answer) {
        dormant = Edit.to(answer);
        return this;
    }

    /** Returns to the engine's own GetNetDormancy. */
    public Overrides clearDormant() {
        dormant = Edit.clear();
        return this;
    }

    /** The answer of the game's IsReplicationPausedForConnection: the channel stays open and sends nothing. */
    public Overrides paused(boolean answer) {
        paused = Edit.to(answer);
        return this;
    }

    /** Returns to the engine's own IsReplicationPausedForConnection, which never pauses. */
    public Overrides clearPaused() {
        paused = Edit.clear();
        return this;
    }

    GameOverride toEvent() {
        return new GameOverride(relevant, priority, dormant, paused);
    }
}
