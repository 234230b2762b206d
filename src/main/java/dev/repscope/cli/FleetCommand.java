package dev.repscope.cli;

import dev.repscope.event.InputException;
import dev.repscope.fleet.FailedInput;
import dev.repscope.fleet.FleetFolder;
import dev.repscope.fleet.FleetInputs;
import dev.repscope.fleet.FleetResult;
import dev.repscope.fleet.FleetRunner;
import dev.repscope.fleet.FleetRunner.Attempt;
import dev.repscope.fleet.FleetTable;
import dev.repscope.fleet.MatchStore;
import dev.repscope.fleet.MatchStore.PathKind;
import dev.repscope.fleet.Night;
import dev.repscope.fleet.Regressions;
import dev.repscope.fleet.StoredMatch;
import dev.repscope.report.OwnFiles;
import dev.repscope.report.fleet.FleetJson;
import dev.repscope.report.fleet.FleetPage;
import dev.repscope.text.Json;
import dev.repscope.text.Units;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "fleet",
        description = "Analyzes many matches, and names what got worse since an earlier fleet.",
        footer = {
            "repscope fleet matches/monday -o fleets/monday",
            "repscope fleet matches/tuesday -o fleets/tuesday --baseline fleets/monday --fail-on-regression"
        })
final class FleetCommand implements Subcommand {
    @Parameters(
            paramLabel = "INPUT",
            arity = "1..*",
            description = "A match, a summary.json, a folder of them, or an earlier fleet's folder.")
    List<String> inputs = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "DIR",
            description = "Where to write (default: reports/fleet). A rerun skips the matches that are done there.")
    String output = "reports/fleet";

    @Option(
            names = "--baseline",
            paramLabel = "DIR",
            description = "An earlier fleet's folder, to test this one against.")
    @Nullable
    String baseline;

    @Option(names = "--fail-on-regression", description = "Exit with 1 if something got worse than in the baseline.")
    boolean failOnRegression;

    @Option(names = "--excel", description = OutputFiles.EXCEL)
    boolean excel;

    @Option(names = "--force", description = OutputFiles.FORCE)
    boolean force;

    @Mixin
    final SummaryOptions options = new SummaryOptions();

    private final FleetRunner runner;

    FleetCommand() {
        this(new LocalRunner());
    }

    FleetCommand(FleetRunner runner) {
        this.runner = runner;
    }

    @Override
    public ExitCode run(Terminal terminal) throws IOException {
        if (failOnRegression && baseline == null) {
            throw new InputException("--fail-on-regression has nothing to compare with; add --baseline DIR");
        }
        int threads = options.runOptions.runOfMany().threads();
        FleetFolder folder = new FleetFolder(runner.store(), output);
        FleetFolder earlier = baseline == null ? null : new FleetFolder(runner.store(), baseline);
        // Before the work, which may replace the baseline's own summaries.
        Night before = earlier == null ? null : earlier.night();
        FleetInputs found =
                find(Stream.of(folder, earlier).filter(Objects::nonNull).toList());
        claim(folder, found);

        FleetText text = new FleetText(terminal, found.matches().size());
        List<Attempt> attempts =
                runner.runAll(SummaryJob.of(folder, options), found.matches(), threads, text::printProgress);
        List<StoredMatch> stored =
                attempts.stream().map(Attempt::stored).filter(Objects::nonNull).toList();
        Night night = folder.nightOf(stored);
        FleetResult result = new FleetResult(
                night,
                failuresOf(found, attempts),
                found.passedOver(),
                before == null ? null : new Regressions(before, night));
        write(result, folder, stored, terminal);

        if (!options.arguments().isEmpty()
                && night.matches().stream().anyMatch(match -> !match.wasReplayedWith(options.arguments()))) {
            terminal.warn("a summary cannot be replayed, so the options that were given apply only to the matches");
        }
        text.print(result, attempts.stream().filter(Attempt::reused).count(), folder.pathOf(FleetPage.NAME));
        return failOnRegression && !result.worse().isEmpty()
                ? ExitCode.BUDGET_BROKEN
                : ExitCode.done(result.isComplete());
    }

    private FleetInputs find(List<FleetFolder> own) throws IOException {
        if (inputs.contains(Matches.STANDARD_INPUT)) {
            throw new InputException("fleet cannot read standard input; give files or folders");
        }
        FleetInputs found = new FleetInputs(runner.store(), inputs, own, Faults::inOneLine);
        if (found.matches().isEmpty()) {
            throw new InputException(
                    found.failed().isEmpty()
                            ? "there is no match and no summary in " + Units.list(inputs, 3)
                            : found.failed().get(0).reason());
        }
        return found;
    }

    /** Finds out before the long work whether the results may be written. */
    private void claim(FleetFolder folder, FleetInputs found) throws IOException {
        MatchStore store = folder.store();
        if (store.kindOf(folder.path()) == PathKind.FILE) {
            throw new InputException(folder.path() + ": not a folder");
        }
        List<String> names = Stream.concat(
                        Stream.of(FleetPage.NAME, FleetFolder.JSON),
                        Arrays.stream(FleetTable.values()).map(runner::fileNameOf))
                .toList();
        for (String name : names) {
            String path = folder.pathOf(name);
            if (found.includes(path)) {
                throw new InputException(path + OutputFiles.AN_INPUT);
            }
            if (!force && !isOurs(folder, path)) {
                throw new InputException(path + OutputFiles.NOT_OURS);
            }
        }
        store.createFolder(folder.pathOf(FleetFolder.SUMMARIES));
    }

    private static boolean isOurs(FleetFolder folder, String path) throws IOException {
        MatchStore store = folder.store();
        if (store.kindOf(path) == PathKind.FILE) {
            try (InputStream in = store.open(path)) {
                return OwnFiles.includes(in);
            }
        }
        // A Parquet table is a folder, and nothing in it says who wrote it.
        return store.kindOf(path) == PathKind.NOTHING
                || store.kindOf(folder.pathOf(FleetFolder.SUMMARIES)) == PathKind.FOLDER;
    }

    private static List<FailedInput> failuresOf(FleetInputs found, List<Attempt> attempts) {
        Stream<FailedInput> tried = attempts.stream()
                .filter(attempt -> attempt.stored() == null)
                .map(attempt -> new FailedInput(attempt.input(), attempt.reason()));
        return Stream.concat(found.failed().stream(), tried).toList();
    }

    /** {@code fleet.json} comes last, since it is what makes the folder a baseline. */
    private void write(FleetResult result, FleetFolder folder, List<StoredMatch> stored, Terminal terminal)
            throws IOException {
        for (FleetTable table : FleetTable.values()) {
            runner.write(table, folder, stored, excel);
        }
        MatchStore store = folder.store();
        String page = FleetPage.of(store.nameOf(folder.path()), result, terminal::warn)
                .html();
        store.replace(folder.pathOf(FleetPage.NAME), out -> out.write(page.getBytes(StandardCharsets.UTF_8)));
        store.replace(folder.pathOf(FleetFolder.JSON), out -> Json.print(FleetJson.of(result), out));
    }
}
