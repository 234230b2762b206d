/** Searches for settings that cost less within limits on what players pay, and proves them by replay. */
@NullMarked
package dev.repscope.whatif.tune;

import org.jspecify.annotations.NullMarked;
