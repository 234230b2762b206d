package dev.repscope.analysis;

import dev.repscope.replication.Bunch;
import dev.repscope.world.ActorType;
import java.util.HashMap;
import java.util.Map;

/** One class on one connection: its statistics, and the running figures that episodes need. */
final class ClassTally {
    /** The header of an ordinary update (W6). */
    private static final int UPDATE_HEADER_BITS = 27;

    final ClassStats stats;
    final Counts counts;
    final Spending.Meter meter;

    private final Map<Integer, Spending.Meter> metersByRpc = new HashMap<>();
    private long updateBits;
    private long initials;
    private long initialBits;

    ClassTally(ActorType type) {
        this.stats = new ClassStats(type);
        this.counts = stats.counts();
        this.meter = new Spending.Meter(type, null);
    }

    Spending.Meter meterOf(ActorType.Rpc rpc) {
        return metersByRpc.computeIfAbsent(rpc.index(), index -> new Spending.Meter(stats.type(), rpc));
    }

    void add(Bunch bunch) {
        counts.add(Counter.HEADER_BITS, bunch.headerBits());
        counts.add(Counter.FRAMING_BITS, bunch.framingBits());
        counts.add(Counter.PROPERTY_BITS, bunch.propertyBits());
        counts.add(Counter.RPC_BITS, bunch.rpcBits());
        counts.add(Counter.INTERPOLATED_BITS, bunch.interpolatedBits());
        if (bunch.channel().isPositionUnknown()) {
            counts.add(Counter.POSITION_UNKNOWN_BITS, bunch.totalBits());
        }
        if (bunch.kind() == Bunch.Kind.UPDATE) {
            updateBits += bunch.totalBits();
            return;
        }
        counts.add(Counter.SPAWN_BITS, bunch.spawnBits());
        counts.add(Counter.EXPORT_BITS, bunch.exportBits());
        if (bunch.kind() == Bunch.Kind.INITIAL) {
            initials++;
            initialBits += bunch.totalBits();
        }
    }

    /** What an evaluation after the first has cost so far, empty ones included. */
    double meanUpdateBits() {
        long updates = counts.get(Counter.EVALUATIONS) - initials;
        if (updates > 0) {
            return (double) updateBits / updates;
        }
        long contents = counts.get(Counter.PROPERTY_BITS) + counts.get(Counter.FRAMING_BITS);
        return contents == 0 || initials == 0 ? 0 : UPDATE_HEADER_BITS + (double) contents / initials;
    }

    double meanInitialBits() {
        return initials == 0 ? 0 : (double) initialBits / initials;
    }
}
