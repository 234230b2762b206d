package dev.repscope.explain;

import dev.repscope.traffic.Bunch;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.ActorType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds up what one connection spends, and on whom, while it stays saturated. */
final class BudgetMeter {
    private final Connection connection;

    /** Two entries for each class: its updates, then its RPCs. */
    private long[] bits = {};

    private double debtBytes;
    private long sentBytes;
    private boolean saturated;
    private double saturatedSinceSeconds = Double.NaN;

    BudgetMeter(Connection connection) {
        this.connection = connection;
        this.debtBytes = connection.queuedBits() / 8.0;
    }

    void packetSent(int bytes) {
        sentBytes += bytes;
    }

    void bunchSent(Bunch bunch) {
        int entry = 2 * bunch.type().index();
        if (entry >= bits.length) {
            bits = Arrays.copyOf(bits, entry + 2);
        }
        bits[bunch.kind() == Bunch.Kind.RPC ? entry + 1 : entry] += bunch.totalBits();
    }

    void saturated() {
        saturated = true;
    }

    Budget endTick(ServerView server) {
        if (!saturated) {
            saturatedSinceSeconds = Double.NaN;
            Arrays.fill(bits, 0);
        } else if (Double.isNaN(saturatedSinceSeconds)) {
            saturatedSinceSeconds = server.clock().seconds();
        }
        Budget budget = new Budget(
                connection.netSpeedBytesPerSecond(),
                debtBytes,
                sentBytes,
                saturatedSinceSeconds,
                saturated ? topSpender(server.types()) : null);
        debtBytes = connection.queuedBits() / 8.0;
        sentBytes = 0;
        saturated = false;
        return budget;
    }

    private Budget.@Nullable Spender topSpender(List<ActorType> types) {
        int top = 0;
        double total = 0;
        for (int entry = 0; entry < bits.length; entry++) {
            total += (double) bits[entry];
            top = bits[entry] > bits[top] ? entry : top;
        }
        return total == 0 ? null : new Budget.Spender(types.get(top / 2), top % 2 == 1, bits[top] / total);
    }
}
