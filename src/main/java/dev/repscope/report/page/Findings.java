package dev.repscope.report.page;

import dev.repscope.findings.Finding;
import dev.repscope.findings.FindingGroup;
import dev.repscope.findings.ShellCommand;
import dev.repscope.text.Units;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Groups of findings in the order given, all but a handful folded away.
 *
 * @param inputArguments complete their commands
 * @param links turns the names and times of a sentence into links
 */
public record Findings(List<FindingGroup> groups, List<String> inputArguments, Function<String, List<Span>> links)
        implements Block {
    private static final int MOST_OTHERS = 20;

    public List<FindingGroup> first() {
        return groups.subList(0, Math.min(FindingGroup.HANDFUL, groups.size()));
    }

    public List<FindingGroup> folded() {
        return groups.subList(first().size(), groups.size());
    }

    public String foldedCount() {
        return Units.count(folded().size(), "more problem");
    }

    public String foldedIds() {
        return folded().stream().map(FindingGroup::id).collect(Collectors.joining(", "));
    }

    /** Those that the page has room for. */
    public List<Finding> othersOf(FindingGroup group) {
        return group.others().subList(0, Math.min(MOST_OTHERS, group.others().size()));
    }

    public List<ShellCommand> commandsOf(Finding finding) {
        return finding.commands().stream()
                .map(followUp -> ShellCommand.of(followUp, inputArguments))
                .toList();
    }
}
