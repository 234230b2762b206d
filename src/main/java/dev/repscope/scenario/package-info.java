/** Simulated matches, for the demo, the benchmarks and the comparison with the real engine. */
@NullMarked
package dev.repscope.scenario;

import org.jspecify.annotations.NullMarked;
