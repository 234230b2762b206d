/** The vocabulary of a match: the causes that a recording holds, and what makes them valid. */
@NullMarked
package dev.repscope.event;

import org.jspecify.annotations.NullMarked;
