package dev.repscope.replayfile.format;

import dev.repscope.event.Limits;
import dev.repscope.event.Vector;

/** The encodings of vectors and rotators. */
final class NetVectors {
    private NetVectors() {}

    /** {@code widthLimit} bounds the width of a component in the old form; the large-world form ignores it. */
    static Vector readPacked(BitReader in, NetworkVersion version, int scale, int widthLimit) {
        if (!version.hasLargeWorldPacking()) {
            int width = in.readRanged(widthLimit) + 2;
            return scaled(readBiased(in, width), readBiased(in, width), readBiased(in, width), scale);
        }
        int width = (int) in.readBits(6);
        boolean extra = in.readBit();
        if (width == 0) {
            return readExact(in, extra);
        }
        return scaled(readSigned(in, width), readSigned(in, width), readSigned(in, width), extra ? scale : 1);
    }

    static Vector readExact(BitReader in, boolean doubles) {
        return doubles
                ? scaled(in.readDouble(), in.readDouble(), in.readDouble(), 1)
                : scaled(in.readFloat(), in.readFloat(), in.readFloat(), 1);
    }

    /** Reads a whole rotator, and returns its yaw in degrees. */
    static double readYaw(BitReader in, int angleBits) {
        readAngle(in, angleBits); // pitch
        double yaw = readAngle(in, angleBits);
        readAngle(in, angleBits); // roll
        return yaw;
    }

    private static double readAngle(BitReader in, int bits) {
        return in.readBit() ? in.readBits(bits) * 360.0 / (1 << bits) : 0;
    }

    private static double readBiased(BitReader in, int width) {
        return (double) (in.readBits(width) - (1L << (width - 1)));
    }

    private static double readSigned(BitReader in, int width) {
        return (double) (in.readBits(width) << (Long.SIZE - width) >> (Long.SIZE - width));
    }

    private static Vector scaled(double x, double y, double z, int scale) {
        double largest = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z))) / scale;
        if (Double.isNaN(largest) || largest > Limits.MAX_COORDINATE_CM) {
            throw new MalformedReplayException("a vector outside any world");
        }
        return new Vector(x / scale, y / scale, z / scale);
    }
}
