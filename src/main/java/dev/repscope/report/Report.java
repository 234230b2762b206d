package dev.repscope.report;

import dev.repscope.findings.Diagnosis;
import dev.repscope.replication.MatchObserver;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;

/** Everything that {@code analyze} writes but the tables. One serves one run. */
public final class Report {
    public static final String PAGE = "report.html";

    private final OutputFolder folder;

    public Report(OutputFolder folder) {
        this.folder = folder;
    }

    /** What the report needs to hear from the pipeline besides the analysis. */
    public List<MatchObserver> observers() {
        return List.of();
    }

    /** {@code inputArguments} are the words that make a pasted command read the same input under the same settings. */
    public void write(Diagnosis diagnosis, List<String> inputArguments, Consumer<String> warnings) throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.stage(SummaryJson.NAME))) {
            JsonDocument summary = json -> SummaryJson.write(diagnosis, json);
            summary.printTo(out);
        }
    }
}
