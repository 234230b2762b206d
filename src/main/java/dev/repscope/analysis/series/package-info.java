/** A match's counts by time, connection, class and member, in bounded memory, so that any part can be added up later. */
@NullMarked
package dev.repscope.analysis.series;

import org.jspecify.annotations.NullMarked;
