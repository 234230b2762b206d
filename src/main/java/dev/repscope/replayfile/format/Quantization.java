package dev.repscope.replayfile.format;

import dev.repscope.event.Vector;
import java.util.List;
import java.util.stream.Stream;

/** The three settings of a class that shape its ReplicatedMovement. A replay does not record them. */
public record Quantization(Level location, int angleBits, Level velocity) {
    /** All 18, coarsest first. */
    public static final List<Quantization> ALL = Stream.of(Level.values())
            .flatMap(location -> Stream.of(Level.values())
                    .flatMap(velocity ->
                            Stream.of(Byte.SIZE, Short.SIZE).map(bits -> new Quantization(location, bits, velocity))))
            .toList();

    /** EVectorQuantization. */
    public enum Level {
        WHOLE_NUMBER(1, 24),
        ONE_DECIMAL(10, 27),
        TWO_DECIMALS(100, 30);

        private final int scale;
        private final int widthLimit;

        Level(int scale, int widthLimit) {
            this.scale = scale;
            this.widthLimit = widthLimit;
        }

        Vector read(BitReader in, NetworkVersion version) {
            return NetVectors.readPacked(in, version, scale, widthLimit);
        }
    }
}
