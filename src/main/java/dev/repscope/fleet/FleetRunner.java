package dev.repscope.fleet;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where a fleet's work is done: on this machine, or on a cluster. */
public interface FleetRunner {
    /** Turns one input into a summary in the fleet's folder. It throws only if that folder cannot be written. */
    @FunctionalInterface
    interface MatchJob extends Serializable {
        Attempt run(String input) throws IOException;
    }

    /** What became of one input. It has either its {@code stored} summary, or the {@code reason} why it has none. */
    record Attempt(String input, @Nullable StoredMatch stored, boolean reused, String reason) implements Serializable {
        public static Attempt done(StoredMatch stored, boolean reused) {
            return new Attempt(stored.input(), stored, reused, "");
        }

        public static Attempt failed(String input, String reason) {
            return new Attempt(input, null, false, reason);
        }
    }

    MatchStore store();

    /**
     * Returns the attempts in the order of the inputs. A runner that has no scheduler of its own uses {@code threads}, and
     * tells {@code progress} of each attempt as it ends.
     */
    List<Attempt> runAll(MatchJob job, List<String> inputs, int threads, Consumer<Attempt> progress) throws IOException;

    /** What {@link #write} calls a table's file or folder. */
    String fileNameOf(FleetTable table);

    void write(FleetTable table, FleetFolder folder, List<StoredMatch> matches, boolean forExcel) throws IOException;
}
