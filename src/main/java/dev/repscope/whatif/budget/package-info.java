/** Budgets on the figures of a summary, absolute or against an earlier one. */
@NullMarked
package dev.repscope.whatif.budget;

import org.jspecify.annotations.NullMarked;
