/** The PNG charts, and the parts that they are drawn with. */
@NullMarked
package dev.repscope.report.chart;

import org.jspecify.annotations.NullMarked;
