package dev.repscope.replayfile;

import dev.repscope.event.Vector;

/** The versions and header flags of a replay to write, and the encodings that depend on nothing else. */
record Layout(int file, int stream, int network, int flags) {
    static final Layout UE_5_2 = new Layout(7, 19, 32, 0);
    static final int ON_CLIENT = 1;

    Layout withNetwork(int version) {
        return new Layout(file, stream, version, flags);
    }

    Layout withFlags(int value) {
        return new Layout(file, stream, network, value);
    }

    boolean from(int networkVersion) {
        return (network == 26 ? 21 : network) >= networkVersion;
    }

    boolean hasFlag(int flag) {
        return (flags & flag) != 0;
    }

    Bits summary(boolean stillRecording, boolean compressed, boolean encrypted) {
        Bits out = new Bits().int32(0x1CA2E27F).int32(file);
        if (file >= 7) {
            out.int32(2).zeros(2 * 20 * 8);
        }
        out.int32(1000).int32(7).int32(7).string("Match  ").int32(stillRecording ? 1 : 0);
        if (file >= 3) {
            out.bits(637_000_000_000_000_000L, 64);
        }
        if (file >= 2) {
            out.int32(compressed ? 1 : 0);
        }
        return file >= 6 ? out.int32(encrypted ? 1 : 0).sized(new Bits().zeros(encrypted ? 256 : 0)) : out;
    }

    Bits header() {
        Bits out = new Bits().int32(0x2CF5A13D).int32(stream);
        if (stream >= 19) {
            out.int32(1).zeros(20 * 8);
        }
        out.int32(7).int32(network).int32(7).zeros(stream >= 12 ? 128 : 0);
        if (stream >= 11) {
            out.bits(5, 16).bits(2, 16).bits(1, 16).int32(7).string("++UE5+Release");
        } else {
            out.int32(7);
        }
        out.zeros(stream >= 18 ? 96 : 0)
                .int32(1)
                .string("/Game/Maps/Arena")
                .int32(0)
                .int32(flags)
                .int32(0);
        return stream >= 17 ? out.zeros(128).string("Linux").bits(0, 8).bits(2, 8) : out;
    }

    Bits label(String label, int flagBits) {
        if (from(10)) {
            return new Bits().zeros(flagBits).string(label).int32(0);
        }
        return from(9) ? new Bits().string(label) : new Bits().string(label).string("int32");
    }

    Bits packedVector(Vector vector, int scale, int widthLimit) {
        long[] parts = {Math.round(vector.x() * scale), Math.round(vector.y() * scale), Math.round(vector.z() * scale)};
        int width = Math.max(
                2, 65 - Long.numberOfLeadingZeros(Math.abs(parts[0]) | Math.abs(parts[1]) | Math.abs(parts[2])));
        Bits out = from(23) ? new Bits().bits(width, 6).bit(true) : new Bits().ranged(width - 2, widthLimit);
        for (long part : parts) {
            out.bits(from(23) ? part : part + (1L << (width - 1)), width);
        }
        return out;
    }

    Bits exactVector(Vector vector) {
        Bits out = new Bits();
        for (double part : new double[] {vector.x(), vector.y(), vector.z()}) {
            out.append(from(22) ? new Bits().bits(Double.doubleToLongBits(part), 64) : new Bits().float32(part));
        }
        return out;
    }

    /** ReplicatedMovement with a yaw of 90 degrees, whole-number velocity, and every optional part that physics brings. */
    Bits movement(Vector location, int scale, Vector velocity, boolean physics) {
        Bits out = new Bits().bit(false).bit(physics);
        if (from(25)) {
            out.bit(physics).bit(physics);
        }
        out.append(packedVector(location, scale, scale == 1 ? 24 : scale == 10 ? 27 : 30));
        out.bit(false).bit(true).bits(64, 8).bit(false).append(packedVector(velocity, 1, 24));
        if (physics) {
            out.append(packedVector(velocity, 1, 24)).zeros(from(45) ? 3 : 0);
        }
        if (physics && from(25)) {
            out.packed(1234).packed(5);
        }
        return from(35) ? out.bit(true).append(packedVector(velocity, 1, 24)) : out;
    }
}
