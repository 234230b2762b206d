package dev.repscope.replayfile.format;

import dev.repscope.event.Vector;
import org.jspecify.annotations.Nullable;

/**
 * What an opening bunch says of its actor. A level actor has nothing but its NetGUID.
 *
 * @param location null if none was sent, which is no reason to think that it is at the origin
 * @param playerController whether it came with the extra bits that only player controllers have
 */
public record NewActor(
        long netGuid, long archetype, @Nullable Vector location, double yawDegrees, boolean playerController) {
    static NewActor read(long netGuid, BitReader in, NetworkVersion version, Exports exports) {
        if (Exports.isStatic(netGuid)) {
            return new NewActor(netGuid, Exports.NULL, null, 0, false);
        }
        long archetype = exports.readReference(in);
        if (version.spawnNamesLevel()) {
            exports.readReference(in);
        }
        Vector location = readOptionalVector(in, version);
        double yaw = in.readBit() ? NetVectors.readYaw(in, Short.SIZE) : 0;
        readOptionalVector(in, version); // scale
        readOptionalVector(in, version); // velocity
        return new NewActor(netGuid, archetype, location, yaw, false);
    }

    NewActor asPlayerController() {
        return new NewActor(netGuid, archetype, location, yawDegrees, true);
    }

    private static @Nullable Vector readOptionalVector(BitReader in, NetworkVersion version) {
        if (!in.readBit()) {
            return null;
        }
        if (version.spawnVectorsMayBeExact() && !in.readBit()) {
            return NetVectors.readExact(in, version.hasDoubleVectors());
        }
        return NetVectors.readPacked(in, version, 10, 24);
    }
}
