/** Reads Unreal's .replay format, from the container down to single values, without the game's classes. */
@NullMarked
package dev.repscope.replayfile.format;

import org.jspecify.annotations.NullMarked;
