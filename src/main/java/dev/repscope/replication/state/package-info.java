/** Actors and their properties in columns, and the conditions on properties. Every replication system reads them. */
@NullMarked
package dev.repscope.replication.state;

import org.jspecify.annotations.NullMarked;
