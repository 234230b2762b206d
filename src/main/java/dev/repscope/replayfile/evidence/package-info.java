/** What a replay recorded on a client proves: all that it holds was relevant to that client, and arrived. */
@NullMarked
package dev.repscope.replayfile.evidence;

import org.jspecify.annotations.NullMarked;
