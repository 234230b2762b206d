/** Iris, whose rules are in docs/iris.md. Start at {@code NetUpdate}. */
@NullMarked
package dev.repscope.replication.iris;

import org.jspecify.annotations.NullMarked;
