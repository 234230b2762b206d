package dev.repscope.traffic;

import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;

/** The actors that are considered in this tick, in no meaningful order (C1 to C5). Valid until the next tick. */
public interface ConsideredActors {
    int size();

    Actor actorAt(int place);

    /** Much cheaper than asking the actor. */
    ActorType typeAt(int place);
}
