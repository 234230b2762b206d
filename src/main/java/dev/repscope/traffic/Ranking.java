package dev.repscope.traffic;

import dev.repscope.world.Actor;

/**
 * Where an actor stood in one connection's priority order.
 *
 * @param rank counts from 1; 0 if it is not in the list, as under Iris until it is scheduled
 * @param entries the length of the list, less the startup actors that have timed out, which cost nothing
 * @param reached how many entries were processed before the budget ran out
 * @param cutOffPriority the priority of the last of those, or -1 if there was none
 */
public record Ranking(long priority, int rank, int entries, int reached, long cutOffPriority, Terms terms) {
    /** What the priority was made of, which differs from system to system. */
    public interface Terms {
        /** The actor itself, or the owner whose priority it uses. */
        Actor scoredAs();

        /** The NetPriority that went into it, or NaN if the game gave its own answer. */
        double netPriority();

        /** The end of a sentence that begins with the priority, such as " = 65,536 x NetPriority 3 x …". */
        String formula();
    }
}
