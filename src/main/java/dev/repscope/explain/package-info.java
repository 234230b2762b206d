/** Answers why an actor did or did not reach a client, by listening to the code that decided it. */
@NullMarked
package dev.repscope.explain;

import org.jspecify.annotations.NullMarked;
