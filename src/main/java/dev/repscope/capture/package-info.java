/** Capture text: a match as JSON Lines, read as people really save it and written so that it reads back the same. */
@NullMarked
package dev.repscope.capture;

import org.jspecify.annotations.NullMarked;
