package dev.repscope.replayfile;

import dev.repscope.event.EngineClass;
import dev.repscope.event.Vector;
import dev.repscope.replayfile.format.Exports;
import org.jspecify.annotations.Nullable;

/**
 * One life of an actor. A NetGUID that opens again after its destruction is another actor, with another id.
 *
 * @param id its NetGUID, unless an earlier life has that
 * @param name null for an actor spawned during play
 * @param location where it was first seen; null for a level actor, and for one that opened with none
 */
record ReplayActor(
        long id,
        long netGuid,
        ReplayClass type,
        boolean classRecorded,
        @Nullable String name,
        @Nullable Vector location,
        double yawDegrees) {
    boolean placed() {
        return Exports.isStatic(netGuid);
    }

    boolean isA(EngineClass engineClass) {
        return type.base().isA(engineClass);
    }
}
