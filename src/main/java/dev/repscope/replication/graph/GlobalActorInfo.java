package dev.repscope.replication.graph;

import dev.repscope.replication.state.ActorTable;
import dev.repscope.settings.Settings;
import dev.repscope.world.Actor;
import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.objects.ObjectArrays;

/** FGlobalActorReplicationInfoMap: what the graph knows of each actor, whatever the connection. All is by actor slot. */
final class GlobalActorInfo {
    private final ActorTable actors;
    private final Routing routing;
    private final boolean dormancyEnabled;
    private final IntSet traced = new IntLinkedOpenHashSet();

    private ClassReplicationInfo[] infos = {};
    private int[] forcedFrames = {};
    private int[] evaluatedFrames = {};

    GlobalActorInfo(ActorTable actors, Routing routing, Settings settings) {
        this.actors = actors;
        this.routing = routing;
        this.dormancyEnabled = settings.dormancyEnabled();
    }

    /** Y8: this is the one time that it is routed. */
    void add(Actor actor) {
        int slot = actor.slot();
        infos = ObjectArrays.grow(infos, slot + 1);
        forcedFrames = IntArrays.grow(forcedFrames, slot + 1);
        evaluatedFrames = IntArrays.grow(evaluatedFrames, slot + 1);
        infos[slot] = routing.infoOf(actor);
        forcedFrames[slot] = 0;
        evaluatedFrames[slot] = 0;
        if (actors.isTraced(slot)) {
            traced.add(slot);
        }
    }

    void remove(Actor destroyed) {
        traced.remove(destroyed.slot());
    }

    ClassReplicationInfo of(int slot) {
        return infos[slot];
    }

    /** A destroyed actor may be asked about too, though another has its slot by now. */
    ClassReplicationInfo of(Actor actor) {
        return actor.isDestroyed() ? routing.infoOf(actor) : infos[actor.slot()];
    }

    IntSet tracedSlots() {
        return traced;
    }

    boolean isDormancyEnabled() {
        return dormancyEnabled;
    }

    /** bWantsToBeDormant (Y31). */
    boolean wantsDormancy(int slot) {
        return dormancyEnabled && actors.hasDormantState(slot);
    }

    void force(int slot, int frame) {
        forcedFrames[slot] = frame;
    }

    boolean isForcedSince(int slot, int lastFrame) {
        return forcedFrames[slot] > lastFrame;
    }

    /** Y23, for a pair that was last evaluated in {@code lastFrame}, or never if that is 0. */
    boolean isDue(int slot, int periodFrames, int lastFrame, int frame) {
        return oneIfDue(slot, periodFrames, lastFrame, frame) != 0;
    }

    /** It has never been evaluated, its period has passed or it was forced since: each makes one term negative. */
    int oneIfDue(int slot, int periodFrames, int lastFrame, int frame) {
        return ((lastFrame - 1) | (lastFrame + periodFrames - frame - 1) | (lastFrame - forcedFrames[slot])) >>> 31;
    }

    /** False if some connection had evaluated it in this frame already. */
    boolean markEvaluated(int slot, int frame) {
        boolean first = evaluatedFrames[slot] != frame;
        evaluatedFrames[slot] = frame;
        return first;
    }

    /** On any connection; 0 if on none. */
    int evaluatedFrame(int slot) {
        return evaluatedFrames[slot];
    }
}
