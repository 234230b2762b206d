/** The seam between the server and a replication system. */
@NullMarked
package dev.repscope.replication.system;

import org.jspecify.annotations.NullMarked;
