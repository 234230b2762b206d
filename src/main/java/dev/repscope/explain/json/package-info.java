/** The documents of {@code why --json}. */
@NullMarked
package dev.repscope.explain.json;

import org.jspecify.annotations.NullMarked;
