/** Reads what a project's C++ says about replication, with no compiler and none of the engine's headers. */
@NullMarked
package dev.repscope.project.source;

import org.jspecify.annotations.NullMarked;
