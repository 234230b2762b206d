/** The command line: one thin class for each command. */
@NullMarked
package dev.repscope.cli;

import org.jspecify.annotations.NullMarked;
