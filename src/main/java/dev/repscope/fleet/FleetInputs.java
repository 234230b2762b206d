package dev.repscope.fleet;

import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import dev.repscope.fleet.MatchStore.PathKind;
import dev.repscope.recording.Recording;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Finds the matches and summaries in what the user named, each once, in an order that no file system changes. */
public final class FleetInputs {
    /** What lies around matches: logs, notes, reports. Any other file is tried, so that a damaged match is not overlooked. */
    private static final Pattern BYSTANDER = Pattern.compile(
            "(?s).*\\.(log|txt|md|ini|csv|html|png|jpg|xml|parquet)|(fleet|compare)\\.json|thumbs\\.db|_success");

    private final MatchStore store;
    private final Function<Exception, String> reasons;
    private final Set<String> visited = new HashSet<>();
    private final Set<String> ownFolders = new HashSet<>();
    private final List<String> matches = new ArrayList<>();
    private final List<String> passedOver = new ArrayList<>();
    private final List<FailedInput> failed = new ArrayList<>();

    /**
     * @param own this run's output and baseline, which are inputs only if they are named
     * @param reasons puts a fault into words
     */
    public FleetInputs(MatchStore store, List<String> given, List<FleetFolder> own, Function<Exception, String> reasons)
            throws IOException {
        this.store = store;
        this.reasons = reasons;
        for (FleetFolder folder : own) {
            ownFolders.add(store.canonical(folder.path()));
        }
        for (String input : given) {
            addGiven(input);
        }
    }

    /** Matches and summaries. */
    public List<String> matches() {
        return matches;
    }

    public boolean includes(String file) throws IOException {
        return store.kindOf(file) == PathKind.FILE && visited.contains(store.canonical(file));
    }

    /** Files in the folders that are plainly neither, leaving out those of a report. */
    public List<String> passedOver() {
        return passedOver;
    }

    /** What could not even be looked at. */
    public List<FailedInput> failed() {
        return failed;
    }

    /** An earlier fleet stands for its summaries, but only where no match is, since they may be of those very matches. */
    private void addGiven(String input) throws IOException {
        int known = matches.size();
        List<FleetFolder> fleets = new ArrayList<>();
        visit(input, true, fleets);
        if (matches.size() > known) {
            return;
        }
        for (FleetFolder fleet : fleets) {
            try {
                for (StoredMatch match : fleet.listed()) {
                    visit(fleet.pathOf(match), true, new ArrayList<>());
                }
            } catch (IOException | InputException e) {
                failed.add(new FailedInput(fleet.path(), reasons.apply(e)));
            }
        }
    }

    private void visit(String path, boolean named, List<FleetFolder> fleets) {
        try {
            PathKind kind = store.kindOf(path);
            if (kind == PathKind.NOTHING) {
                failed.add(new FailedInput(path, path + ": no such file or folder"));
            } else if (visited.add(store.canonical(path))) {
                if (kind == PathKind.FOLDER) {
                    visitFolder(path, named, fleets);
                } else {
                    matches.add(path);
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            failed.add(new FailedInput(path, reasons.apply(e)));
        }
    }

    private void visitFolder(String folder, boolean named, List<FleetFolder> fleets) throws IOException {
        List<String> names = store.list(folder).stream()
                .filter(name -> !name.startsWith("."))
                .sorted()
                .toList();
        if (Recording.isRecording(names)) {
            matches.add(folder);
            return;
        }
        boolean isOwn = ownFolders.contains(store.canonical(folder));
        boolean isFleet = names.contains(FleetFolder.JSON);
        if (isFleet && (named || !isOwn)) {
            fleets.add(new FleetFolder(store, folder));
        }
        boolean isReport = isFleet || names.contains("summary.json") || names.contains("compare.json");
        for (String name : names) {
            String child = store.resolve(folder, name);
            if ((isFleet || isOwn) && name.equals(FleetFolder.SUMMARIES)) {
                continue;
            }
            if (!isBystander(name, child)) {
                visit(child, false, fleets);
            } else if (!isReport) {
                passedOver.add(child);
            }
        }
    }

    private boolean isBystander(String name, String path) {
        try {
            if (!BYSTANDER.matcher(Names.fold(name)).matches()) {
                return false;
            }
            return store.kindOf(path) == PathKind.FOLDER
                    ? name.endsWith(".parquet")
                    : FileContent.of(store, path) != FileContent.CAPTURE_TEXT;
        } catch (IOException unreadable) {
            return true;
        }
    }
}
