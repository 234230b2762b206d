/** Samples the world during a replay, for the page's top-down map. */
@NullMarked
package dev.repscope.report.map;

import org.jspecify.annotations.NullMarked;
