package dev.repscope.analysis;

import dev.repscope.world.ActorType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who has used one connection's budget lately, and in the current episode. */
final class Spending {
    private static final int TOP = 5;

    /** One class's or function's share. */
    static final class Meter {
        private final ActorType type;
        private final ActorType.@Nullable Rpc rpc;
        private long recentBits;
        private long episodeBits;

        Meter(ActorType type, ActorType.@Nullable Rpc rpc) {
            this.type = type;
            this.rpc = rpc;
        }
    }

    private final List<Meter> recent = new ArrayList<>();
    private final List<Meter> inEpisode = new ArrayList<>();

    void add(Meter meter, long bits) {
        if (meter.recentBits == 0) {
            recent.add(meter);
        }
        meter.recentBits += bits;
    }

    /** What was spent lately did no harm. */
    void forgetRecent() {
        for (int i = 0; i < recent.size(); i++) {
            recent.get(i).recentBits = 0;
        }
        recent.clear();
    }

    /** What was spent lately led to saturation. */
    void blameRecent() {
        for (Meter meter : recent) {
            if (meter.episodeBits == 0) {
                inEpisode.add(meter);
            }
            meter.episodeBits += meter.recentBits;
        }
        forgetRecent();
    }

    List<Episode.Spender> top(boolean rpcs) {
        return inEpisode.stream()
                .filter(meter -> rpcs == (meter.rpc != null))
                .map(meter -> new Episode.Spender(meter.type, meter.rpc, meter.episodeBits))
                .sorted(Comparator.comparingLong(Episode.Spender::bits).reversed())
                .limit(TOP)
                .toList();
    }

    void endEpisode() {
        inEpisode.forEach(meter -> meter.episodeBits = 0);
        inEpisode.clear();
    }
}
