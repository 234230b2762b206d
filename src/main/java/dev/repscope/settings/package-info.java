/** The settings that a match is replayed under: engine defaults, then the recording, ini files and the command line. */
@NullMarked
package dev.repscope.settings;

import org.jspecify.annotations.NullMarked;
