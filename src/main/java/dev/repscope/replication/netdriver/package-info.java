/** The engine's default net driver. Start at {@code ServerReplicateActors}. */
@NullMarked
package dev.repscope.replication.netdriver;

import org.jspecify.annotations.NullMarked;
