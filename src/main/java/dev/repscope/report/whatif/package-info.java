/** The pages, charts and files of compare, sweep, tune and check. */
@NullMarked
package dev.repscope.report.whatif;

import org.jspecify.annotations.NullMarked;
