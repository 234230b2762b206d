/** Listens to the pipeline and counts: bytes, saturation, churn, RPCs, staleness and work. */
@NullMarked
package dev.repscope.analysis;

import org.jspecify.annotations.NullMarked;
