/**
 * The model of an Unreal server. {@link dev.repscope.replication.Server} takes a match's events, hands them to a
 * replication system and tells observers what the engine would have done. Rule ids are defined in docs/rules.md.
 */
@NullMarked
package dev.repscope.replication;

import org.jspecify.annotations.NullMarked;
