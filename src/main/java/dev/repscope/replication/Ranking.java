package dev.repscope.replication;

/**
 * Where an actor stood in one connection's priority order.
 *
 * @param rank counts from 1
 * @param entries the length of the list, less the silent startup channels, which cost nothing
 * @param reached how many entries were processed before the budget ran out
 * @param cutOffPriority the priority of the last of those, or -1 if there was none
 */
public record Ranking(long priority, int rank, int entries, int reached, long cutOffPriority) {}
