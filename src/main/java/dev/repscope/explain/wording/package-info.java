/** Puts the facts into words. */
@NullMarked
package dev.repscope.explain.wording;

import org.jspecify.annotations.NullMarked;
