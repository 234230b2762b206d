/** Many matches: their small summaries, what they add up to, and what got worse since an earlier night. */
@NullMarked
package dev.repscope.fleet;

import org.jspecify.annotations.NullMarked;
