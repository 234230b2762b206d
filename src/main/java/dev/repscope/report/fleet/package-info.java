/** A fleet's page, JSON and tables. */
@NullMarked
package dev.repscope.report.fleet;

import org.jspecify.annotations.NullMarked;
