package dev.repscope.cli;

import dev.repscope.fleet.FileContent;
import dev.repscope.fleet.Fingerprint;
import dev.repscope.fleet.FleetFolder;
import dev.repscope.fleet.FleetRunner;
import dev.repscope.fleet.FleetRunner.Attempt;
import dev.repscope.fleet.HeapBudget;
import dev.repscope.fleet.MatchStore;
import dev.repscope.fleet.MatchSummary;
import dev.repscope.fleet.StoredMatch;
import dev.repscope.fleet.SummaryFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A fleet's work on one input, which is the same on a core of this machine and on a Spark executor.
 *
 * @param arguments those of {@link SummaryOptions}
 * @param setup the fingerprint of the program and the settings
 */
record SummaryJob(FleetFolder folder, List<String> arguments, String setup) implements FleetRunner.MatchJob {
    static SummaryJob of(FleetFolder folder, SummaryOptions options) throws IOException {
        Fingerprint setup = new Fingerprint().addProgram().addSettings(options.runOptions.settings.inputsWith());
        options.arguments().forEach(setup::add);
        return new SummaryJob(folder, options.arguments(), setup.finish());
    }

    @Override
    public Attempt run(String input) throws IOException {
        MatchStore store = folder.store();
        StoredMatch place;
        MatchSummary summary;
        String local = input;
        try (TemporaryFolder scratch = new TemporaryFolder()) {
            place = folder.placeOf(input);
            if (FileContent.of(store, input) == FileContent.SUMMARY) {
                summary = SummaryFormat.read(store, input);
            } else {
                String fingerprint =
                        new Fingerprint().add(setup).addMatch(store, input).finish();
                if (folder.holds(place, fingerprint)) {
                    return Attempt.done(place, true);
                }
                Path onDisk = store.onDisk(input, scratch.path());
                local = onDisk.toString();
                summary = analyze(local, new MatchSummary.Provenance(store.canonical(input), arguments, fingerprint))
                        .renaming(local, input);
            }
        } catch (IOException | RuntimeException | OutOfMemoryError | StackOverflowError | InternalError fault) {
            return Attempt.failed(input, Faults.inOneLine(fault).replace(local, input));
        }
        folder.write(place, summary);
        return Attempt.done(place, false);
    }

    private MatchSummary analyze(String match, MatchSummary.Provenance provenance) throws IOException {
        return HeapBudget.OF_THIS_PROCESS.run(
                heap -> SummaryOptions.parse(arguments).summarize(match, provenance, heap));
    }
}
