/** The {@code fleet} command as an Apache Spark job. It is in a jar of its own. */
@NullMarked
package dev.repscope.spark;

import org.jspecify.annotations.NullMarked;
