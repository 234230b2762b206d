/** Turns an analysis into named problems, each with its evidence and advice. */
@NullMarked
package dev.repscope.findings;

import org.jspecify.annotations.NullMarked;
