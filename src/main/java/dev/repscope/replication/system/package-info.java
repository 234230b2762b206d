/** The seam between the server and a replication system, and the rules that more than one system needs. */
@NullMarked
package dev.repscope.replication.system;

import org.jspecify.annotations.NullMarked;
