/** What became of one actor on one connection, with no wording. */
@NullMarked
package dev.repscope.explain.facts;

import org.jspecify.annotations.NullMarked;
