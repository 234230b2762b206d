package dev.repscope.cli;

import dev.repscope.fleet.DiskStore;
import dev.repscope.fleet.FleetFolder;
import dev.repscope.fleet.FleetRunner;
import dev.repscope.fleet.FleetTable;
import dev.repscope.fleet.MatchStore;
import dev.repscope.fleet.StoredMatch;
import dev.repscope.report.fleet.FleetCsv;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;

/** Runs a fleet on this machine's cores and disk. */
final class LocalRunner implements FleetRunner {
    @Override
    public MatchStore store() {
        return new DiskStore();
    }

    @Override
    public List<Attempt> runAll(MatchJob job, List<String> inputs, int threads, Consumer<Attempt> progress) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<CompletableFuture<Attempt>> attempts = inputs.stream()
                    .map(input -> CompletableFuture.supplyAsync(() -> attempt(job, input, progress), pool))
                    .toList();
            return attempts.stream().map(CompletableFuture::join).toList();
        } finally {
            pool.shutdownNow();
        }
    }

    @Override
    public String fileNameOf(FleetTable table) {
        return table.id() + ".csv";
    }

    @Override
    public void write(FleetTable table, FleetFolder folder, List<StoredMatch> matches, boolean forExcel)
            throws IOException {
        store().replace(folder.pathOf(fileNameOf(table)), out -> FleetCsv.write(table, folder, matches, out, forExcel));
    }

    private static Attempt attempt(MatchJob job, String input, Consumer<Attempt> progress) {
        Attempt attempt = Uncheck.apply(job::run, input);
        progress.accept(attempt);
        return attempt;
    }
}
