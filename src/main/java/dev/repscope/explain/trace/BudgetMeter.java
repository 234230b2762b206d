package dev.repscope.explain.trace;

import dev.repscope.explain.facts.Consideration.Bandwidth;
import dev.repscope.explain.facts.Consideration.Spender;
import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.ActorType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Adds up what one connection spends, and on whom, while it stays saturated. */
final class BudgetMeter {
    private static final List<Bunch.Kind> KINDS = List.of(Bunch.Kind.UPDATE, Bunch.Kind.RPC, Bunch.Kind.INITIAL);

    private final Connection connection;

    /** For each class, an entry for each of {@link #KINDS}. Closes count as updates. */
    private long[] bits = {};

    private long queuedBits;
    private long sentBytes;
    private boolean saturated;
    private double saturatedSinceSeconds = Double.NaN;

    BudgetMeter(Connection connection) {
        this.connection = connection;
        this.queuedBits = connection.queuedBits();
    }

    void packetSent(int bytes) {
        sentBytes += bytes;
    }

    void bunchSent(Bunch bunch) {
        int first = KINDS.size() * bunch.type().index();
        bits = first < bits.length ? bits : Arrays.copyOf(bits, first + KINDS.size());
        bits[first + Math.max(0, KINDS.indexOf(bunch.kind()))] += bunch.totalBits();
    }

    void saturated() {
        saturated = true;
    }

    Bandwidth endTick(ServerView server) {
        if (!saturated) {
            saturatedSinceSeconds = Double.NaN;
            Arrays.fill(bits, 0);
        } else if (Double.isNaN(saturatedSinceSeconds)) {
            saturatedSinceSeconds = server.clock().seconds();
        }
        var bandwidth = new Bandwidth(
                connection.netSpeedBytesPerSecond(),
                queuedBits / 8.0,
                sentBytes,
                saturatedSinceSeconds,
                saturated ? topSpender(server) : null,
                server.explanations().packetLimit(-queuedBits));
        queuedBits = connection.queuedBits();
        sentBytes = 0;
        saturated = false;
        return bandwidth;
    }

    private @Nullable Spender topSpender(ServerView server) {
        double total = (double) Arrays.stream(bits).sum();
        if (total == 0) {
            return null;
        }
        int top = IntStream.range(0, bits.length).reduce(0, (best, next) -> bits[next] > bits[best] ? next : best);
        ActorType type = server.types().get(top / KINDS.size());
        return new Spender(type, KINDS.get(top % KINDS.size()), bits[top] / total);
    }
}
