/** How quantities and lists are spelt, for people and for files. */
@NullMarked
package dev.repscope.text;

import org.jspecify.annotations.NullMarked;
