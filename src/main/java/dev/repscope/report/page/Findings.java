package dev.repscope.report.page;

import dev.repscope.findings.Finding;
import dev.repscope.findings.Severity;
import dev.repscope.findings.ShellCommand;
import java.util.List;

/** Findings in the order given. {@code inputArguments} complete their commands. */
public record Findings(List<Finding> findings, List<String> inputArguments) implements Block {
    private static final int OPEN_AT_FIRST = 3;

    /** Notes start folded, unless there is nothing else to read. */
    public boolean startsOpen(int index) {
        return index == 0 || (index < OPEN_AT_FIRST && findings.get(index).severity() != Severity.NOTE);
    }

    public List<ShellCommand> commandsOf(Finding finding) {
        return finding.commands().stream()
                .map(followUp -> ShellCommand.of(followUp, inputArguments))
                .toList();
    }
}
