/** Replays a match and gathers the facts about one actor. */
@NullMarked
package dev.repscope.explain.trace;

import org.jspecify.annotations.NullMarked;
