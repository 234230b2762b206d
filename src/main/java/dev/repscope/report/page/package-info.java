/** The parts of an offline HTML page, which know nothing of what they show. */
@NullMarked
package dev.repscope.report.page;

import org.jspecify.annotations.NullMarked;
