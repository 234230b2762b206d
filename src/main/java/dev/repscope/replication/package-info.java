/**
 * The model of Unreal's default net driver. {@link dev.repscope.replication.Server} takes a match's events and tells
 * observers what the engine would have done. Rule ids in comments are defined in docs/rules.md.
 */
@NullMarked
package dev.repscope.replication;

import org.jspecify.annotations.NullMarked;
