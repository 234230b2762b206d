/**
 * What a run reports, in the terms of no one replication system. Everything that counts, diagnoses or explains listens
 * through {@link dev.repscope.traffic.MatchObserver} and {@link dev.repscope.traffic.ConnectionObserver}.
 */
@NullMarked
package dev.repscope.traffic;

import org.jspecify.annotations.NullMarked;
