/** Plays a match with more or fewer players than it was recorded with. */
@NullMarked
package dev.repscope.players;

import org.jspecify.annotations.NullMarked;
