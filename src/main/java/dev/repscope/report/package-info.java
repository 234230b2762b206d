/** Writes results for people and programs: the page, the charts, the summary and the tables. */
@NullMarked
package dev.repscope.report;

import org.jspecify.annotations.NullMarked;
