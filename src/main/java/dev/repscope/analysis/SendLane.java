package dev.repscope.analysis;

import dev.repscope.traffic.Batch;
import dev.repscope.traffic.Connection;
import dev.repscope.world.ActorType;
import org.jspecify.annotations.Nullable;

/** One connection's lane in the {@link SendTable} of each thread that has served it. */
final class SendLane {
    private final Connection connection;
    private final @Nullable SendTable[] tablesByWorker;
    private final int lane;

    /** It shares its tables with the connection that came before it, if they have room. */
    SendLane(Connection connection, @Nullable SendLane previous, int threads) {
        this.connection = connection;
        this.lane = previous == null ? 0 : (previous.lane + 1) % SendTable.LANES;
        this.tablesByWorker = previous == null || lane == 0 ? new SendTable[threads] : previous.tablesByWorker;
    }

    /** Returns how many of its evaluations sent nothing. */
    int add(Batch batch, double nowSeconds, Spending spending) {
        return table().add(lane, batch, connection.transitSeconds(), nowSeconds, spending);
    }

    /** For a value that was lost, and has been made good. */
    void addLateArrival(ActorType type, double delaySeconds) {
        table().of(type).addLateArrival(lane, delaySeconds);
    }

    /** Moves the counts to the connection's tallies, and the rest to the match's totals. Only between turns. */
    void drainTo(ByClass<ClassTally> tallies, ByClass<ClassStats> totals, @Nullable StepRecorder recorder) {
        for (SendTable table : tablesByWorker) {
            if (table != null) {
                table.all().forEach(sends -> sends.drainTo(lane, tallies, totals, recorder));
            }
        }
    }

    private SendTable table() {
        SendTable table = tablesByWorker[connection.worker()];
        if (table == null) {
            table = new SendTable();
            tablesByWorker[connection.worker()] = table;
        }
        return table;
    }
}
