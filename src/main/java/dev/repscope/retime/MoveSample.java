package dev.repscope.retime;

import dev.repscope.event.EventSink;
import dev.repscope.event.Vector;
import java.util.function.Consumer;

/** A {@code move} event with its time, which can be played into a sink. */
public record MoveSample(long actor, double seconds, double x, double y, double z, int bits, boolean interpolated)
        implements Consumer<EventSink> {

    @Override
    public void accept(EventSink sink) {
        sink.move(actor, x, y, z, bits, interpolated);
    }

    double distanceCmTo(MoveSample other) {
        return new Vector(x, y, z).distanceTo(new Vector(other.x, other.y, other.z));
    }

    /** The move at a time between this one and {@code next}. It is as large as {@code next}, unless already charged. */
    MoveSample towards(MoveSample next, double atSeconds, boolean charged) {
        double share = (atSeconds - seconds) / (next.seconds - seconds);
        return new MoveSample(
                actor,
                atSeconds,
                x + (next.x - x) * share,
                y + (next.y - y) * share,
                z + (next.z - z) * share,
                charged ? EventSink.NO_BITS : next.bits,
                !charged);
    }
}
