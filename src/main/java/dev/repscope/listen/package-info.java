/** Takes capture text from running servers over loopback TCP, and writes one recording for each stream. */
@NullMarked
package dev.repscope.listen;

import org.jspecify.annotations.NullMarked;
