package dev.repscope.replayfile.format;

import dev.repscope.event.Vector;
import org.jspecify.annotations.Nullable;

/** FRepMovement, the value of ReplicatedMovement. The velocity is in centimetres a second. */
public record RepMovement(Vector location, double yawDegrees, Vector velocity, boolean simulatesPhysics) {
    /** More than any form of it takes. */
    public static final int LONGEST_BITS = 1024;

    private static final int TELEPORT_COUNTER_BITS = 3;

    /** Null unless the value, read this way, ends on exactly its last bit. Leaves {@code value} unread. */
    public static @Nullable RepMovement decode(BitReader value, NetworkVersion version, Quantization quantization) {
        BitReader in = value.fork();
        try {
            RepMovement movement = read(in, version, quantization);
            return in.atEnd() ? movement : null;
        } catch (MalformedReplayException e) {
            return null;
        }
    }

    private static RepMovement read(BitReader in, NetworkVersion version, Quantization quantization) {
        in.skip(1); // physics asleep
        boolean physics = in.readBit();
        boolean hasServerFrame = version.movementHasServerFrame() && in.readBit();
        boolean hasPhysicsHandle = version.movementHasServerFrame() && in.readBit();
        Vector location = quantization.location().read(in, version);
        double yaw = NetVectors.readYaw(in, quantization.angleBits());
        Vector velocity = quantization.velocity().read(in, version);
        if (physics) {
            quantization.velocity().read(in, version); // angular velocity
            in.skip(version.movementHasTeleportCounter() ? TELEPORT_COUNTER_BITS : 0);
        }
        if (hasServerFrame) {
            in.readPacked();
        }
        if (hasPhysicsHandle) {
            in.readPacked();
        }
        if (version.movementHasAcceleration() && in.readBit()) {
            quantization.velocity().read(in, version);
        }
        return new RepMovement(location, yaw, velocity, physics);
    }
}
