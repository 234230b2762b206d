/** Connections, their packets and their bandwidth budget. Every replication system sends through them. */
@NullMarked
package dev.repscope.replication.link;

import org.jspecify.annotations.NullMarked;
