/** Gathers and packs what the page's script needs to answer a selection of a player, a time, a class or an actor. */
@NullMarked
package dev.repscope.report.selection;

import org.jspecify.annotations.NullMarked;
