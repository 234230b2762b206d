/** Replays one match under other settings, and sets what they save against what they cost the players. */
@NullMarked
package dev.repscope.whatif;

import org.jspecify.annotations.NullMarked;
