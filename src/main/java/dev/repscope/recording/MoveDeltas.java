package dev.repscope.recording;

import dev.repscope.event.EventSink;
import dev.repscope.event.Limits;
import dev.repscope.event.Positions;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Packs each move as its difference from the same actor's last one. Writer and reader keep the same table, with a slot
 * for every actor that has moved, so the reader needs no look-up by id.
 *
 * <pre>
 * 1 d zz yy xx    the op: whether details follow, and a width for each axis
 * details         only if d: (slots skipped) * 4 + 2 if bits follow + 1 if "interpolated" flips
 * bits            only if the details say so; otherwise as in the actor's last move
 * x, y, z         differences in 0.01 cm, each 1, 2, 3 or 6 bytes wide
 * </pre>
 */
final class MoveDeltas {
    private static final int HAS_DETAILS = 0x40;
    private static final int FLIPS_INTERPOLATED = 1;
    private static final int HAS_BITS = 2;
    private static final int DETAIL_FLAGS = 2;
    private static final int[] WIDTHS = {1, 2, 3, 6};
    private static final int ALL_WIDTHS = 0x3F;

    /** By an op's three width codes, so that finding the next op waits for one look-up. */
    private static final int[] TOTAL_WIDTHS = IntStream.rangeClosed(0, ALL_WIDTHS)
            .map(op -> width(op) + width(op >> 2) + width(op >> 4))
            .toArray();

    private static final int ACTOR = 0;
    private static final int X = 1;
    private static final int Y = 2;
    private static final int Z = 3;
    private static final int BITS = 4;
    private static final int ROW_LENGTH = 5;

    private long[] rows = new long[ROW_LENGTH * 256];
    private int slotCount;
    private int lastSlot = -1;
    private boolean lastInterpolated;

    int slotCount() {
        return slotCount;
    }

    /** Gives an actor the next new slot, or one that a destroyed actor left. Its first move is then from the origin. */
    void assign(long slot, long actor) {
        if (slot < 0 || slot > slotCount || slot >= Limits.MAX_LIVE_ACTORS) {
            throw new MalformedException("slot " + slot + " is assigned, and there are " + slotCount);
        }
        if (slot == slotCount && ++slotCount * ROW_LENGTH > rows.length) {
            rows = Arrays.copyOf(rows, Math.min(2 * slotCount, Limits.MAX_LIVE_ACTORS) * ROW_LENGTH);
        }
        int row = (int) slot * ROW_LENGTH;
        Arrays.fill(rows, row, row + ROW_LENGTH, 0);
        rows[row + ACTOR] = actor;
        rows[row + BITS] = EventSink.NO_BITS;
        lastSlot = (int) slot - 1;
    }

    void packMove(Packer out, int slot, double x, double y, double z, int bits, boolean interpolated) {
        int row = slot * ROW_LENGTH;
        long dx = stepTo(row + X, x);
        long dy = stepTo(row + Y, y);
        long dz = stepTo(row + Z, z);
        long details = (slot - lastSlot - 1L) << DETAIL_FLAGS
                | (bits != rows[row + BITS] ? HAS_BITS : 0)
                | (interpolated != lastInterpolated ? FLIPS_INTERPOLATED : 0);
        int widths = widthCode(dx) | widthCode(dy) << 2 | widthCode(dz) << 4;
        out.octet(Op.MOVE | (details != 0 ? HAS_DETAILS : 0) | widths);
        if (details != 0) {
            out.signed(details);
        }
        if ((details & HAS_BITS) != 0) {
            out.signed(bits);
        }
        out.fixed(dx, width(widths));
        out.fixed(dy, width(widths >> 2));
        out.fixed(dz, width(widths >> 4));
        rows[row + BITS] = bits;
        lastSlot = slot;
        lastInterpolated = interpolated;
    }

    void playMove(int op, Unpacker in, EventSink sink) {
        long details = (op & HAS_DETAILS) != 0 ? in.signed() : 0;
        long slot = lastSlot + 1 + (details >> DETAIL_FLAGS);
        if (slot < 0 || slot >= slotCount) {
            throw new MalformedException("slot " + slot + " moves, and there are " + slotCount);
        }
        lastSlot = (int) slot;
        lastInterpolated ^= (details & FLIPS_INTERPOLATED) != 0;
        int row = lastSlot * ROW_LENGTH;
        if ((details & HAS_BITS) != 0) {
            rows[row + BITS] = in.signed();
        }
        int at = in.take(TOTAL_WIDTHS[op & ALL_WIDTHS]);
        double x = stepBy(row + X, in.fixedAt(at, width(op)));
        double y = stepBy(row + Y, in.fixedAt(at + width(op), width(op >> 2)));
        double z = stepBy(row + Z, in.fixedAt(at + width(op) + width(op >> 2), width(op >> 4)));
        sink.move(rows[row + ACTOR], x, y, z, (int) rows[row + BITS], lastInterpolated);
    }

    static void skipMove(int op, Unpacker in) {
        if ((op & HAS_DETAILS) != 0 && (in.signed() & HAS_BITS) != 0) {
            in.signed();
        }
        in.take(TOTAL_WIDTHS[op & ALL_WIDTHS]);
    }

    private long stepTo(int cell, double centimetres) {
        long difference = Positions.toSteps(centimetres) - rows[cell];
        rows[cell] += difference;
        return difference;
    }

    private double stepBy(int cell, long difference) {
        rows[cell] += difference;
        return Positions.toCentimetres(rows[cell]);
    }

    private static int widthCode(long difference) {
        int bitsWithSign = Long.SIZE + 1 - Long.numberOfLeadingZeros(difference ^ (difference >> 63));
        return Math.min((bitsWithSign - 1) / Byte.SIZE, WIDTHS.length - 1);
    }

    private static int width(int codes) {
        return WIDTHS[codes & 3];
    }
}
