/** Lays a match on another tick rate, and interpolates the moves that fall between those recorded. */
@NullMarked
package dev.repscope.retime;

import org.jspecify.annotations.NullMarked;
