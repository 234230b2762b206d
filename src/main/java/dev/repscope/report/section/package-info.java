/** Lays out one analysis as the sections of its page. */
@NullMarked
package dev.repscope.report.section;

import org.jspecify.annotations.NullMarked;
