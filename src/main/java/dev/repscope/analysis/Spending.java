package dev.repscope.analysis;

import dev.repscope.traffic.Call;
import dev.repscope.world.ActorType;
import it.unimi.dsi.fastutil.ints.Int2LongLinkedOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2LongMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.Comparator;
import java.util.List;

/** Which classes and functions have used one connection's budget lately, and in the current episode. */
final class Spending {
    private static final int TOP = 5;

    /** A spender is its class's index above these bits, and in them 0 or one more than its function's. */
    private static final int RPC_BITS = 16;

    /** Spenders and their bits, in pairs. Nearly every tick's are forgotten unread, so they are only noted down. */
    private final LongArrayList inTick = new LongArrayList();

    private final Int2LongLinkedOpenHashMap recent = new Int2LongLinkedOpenHashMap();
    private final Int2LongLinkedOpenHashMap inEpisode = new Int2LongLinkedOpenHashMap();

    void add(ActorType type, long bits) {
        add(type.index() << RPC_BITS, bits);
    }

    void add(Call call, long bits) {
        add(call.actor().type().index() << RPC_BITS | (call.rpc().index() + 1), bits);
    }

    /** What was spent lately did no harm. */
    void forgetRecent() {
        inTick.clear();
        recent.clear();
    }

    /** What was spent lately may yet do harm. */
    void keepRecent() {
        for (int at = 0; at < inTick.size(); at += 2) {
            recent.addTo((int) inTick.getLong(at), inTick.getLong(at + 1));
        }
        inTick.clear();
    }

    /** What was spent lately led to saturation. */
    void blameRecent() {
        keepRecent();
        recent.int2LongEntrySet().fastForEach(spent -> inEpisode.addTo(spent.getIntKey(), spent.getLongValue()));
        recent.clear();
    }

    /** {@code types} are by their index. */
    List<Episode.Spender> top(boolean rpcs, List<ActorType> types) {
        return inEpisode.int2LongEntrySet().stream()
                .map(spent -> spenderOf(spent, types))
                .filter(spender -> rpcs == (spender.rpc() != null))
                .sorted(Comparator.comparingLong(Episode.Spender::bits).reversed())
                .limit(TOP)
                .toList();
    }

    void endEpisode() {
        inEpisode.clear();
    }

    private void add(int spender, long bits) {
        inTick.add(spender);
        inTick.add(bits);
    }

    private static Episode.Spender spenderOf(Int2LongMap.Entry spent, List<ActorType> types) {
        ActorType type = types.get(spent.getIntKey() >> RPC_BITS);
        int rpc = (spent.getIntKey() & ((1 << RPC_BITS) - 1)) - 1;
        return new Episode.Spender(type, rpc < 0 ? null : type.rpcs().get(rpc), spent.getLongValue());
    }
}
