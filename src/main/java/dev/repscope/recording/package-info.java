/** A match on disk: one packed, numbered, checksummed Chronicle Queue document a tick. */
@NullMarked
package dev.repscope.recording;

import org.jspecify.annotations.NullMarked;
