/** A studio's project: its classes' replication settings and its maps' actors, laid over a match. */
@NullMarked
package dev.repscope.project;

import org.jspecify.annotations.NullMarked;
