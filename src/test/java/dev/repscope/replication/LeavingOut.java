package dev.repscope.replication;

import dev.repscope.event.EventSink;
import dev.repscope.event.EventSource;
import dev.repscope.event.ForwardingSink;
import dev.repscope.event.Spawn;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.BitSet;
import java.util.function.Predicate;

/** Plays a generated match without some of its actors, which may do nothing but move and change. */
final class LeavingOut extends ForwardingSink {
    private final Predicate<Spawn> unwanted;
    private final BitSet leftOut = new BitSet();

    private LeavingOut(Predicate<Spawn> unwanted, EventSink next) {
        super(next);
        this.unwanted = unwanted;
    }

    static EventSource actors(Predicate<Spawn> unwanted, EventSource match) {
        return sink -> match.playInto(new LeavingOut(unwanted, sink));
    }

    @Override
    public void spawn(Spawn spawn) {
        if (unwanted.test(spawn)) {
            leftOut.set(Math.toIntExact(spawn.actor()));
        } else {
            super.spawn(spawn);
        }
    }

    @Override
    public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
        if (!leftOut.get((int) actor)) {
            super.move(actor, x, y, z, bits, interpolated);
        }
    }

    @Override
    public void change(long actor, String property, int bits, long value, int totalBits, LongList refs) {
        if (!leftOut.get((int) actor)) {
            super.change(actor, property, bits, value, totalBits, refs);
        }
    }
}
