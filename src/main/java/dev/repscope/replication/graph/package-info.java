/**
 * Replication Graph, with the routing of the engine's basic graph or of Lyra's. Start at {@code GraphPass}. Its rules,
 * Y1 to Y48, are defined in docs/replication-graph.md.
 */
@NullMarked
package dev.repscope.replication.graph;

import org.jspecify.annotations.NullMarked;
