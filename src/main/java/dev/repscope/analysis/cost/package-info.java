/** What replication costs the engine's server: its steps, and the time that they take. */
@NullMarked
package dev.repscope.analysis.cost;

import org.jspecify.annotations.NullMarked;
