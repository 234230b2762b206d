/** Turns a replay that Unreal wrote into the events of a match. */
@NullMarked
package dev.repscope.replayfile;

import org.jspecify.annotations.NullMarked;
