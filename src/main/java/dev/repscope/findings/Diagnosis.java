package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * An analysis with its findings, the most harmful first.
 *
 * @param uncheckedProblems sentences on the problems that this source lacks the facts for
 */
public record Diagnosis(Analysis analysis, List<Finding> findings, List<String> uncheckedProblems) {
    /** All that the lack of a finding proves nothing about: what the source says that it cannot show, then the problems. */
    public List<String> unchecked() {
        return Stream.concat(analysis.unchecked().stream(), uncheckedProblems.stream())
                .toList();
    }

    /** By id, in the order of each one's worst finding. */
    public List<FindingGroup> groups() {
        return findings.stream()
                .collect(Collectors.groupingBy(Finding::id, LinkedHashMap::new, Collectors.toUnmodifiableList()))
                .values()
                .stream()
                .map(FindingGroup::new)
                .toList();
    }

    /** Sentences on why the capture may be wrong, which whatever shows its figures should show too. */
    public List<String> suspicions() {
        return findings.stream()
                .filter(finding ->
                        finding.id().equals(Problem.SUSPECT_CAPTURE.id()) && finding.severity() != Severity.NOTE)
                .map(finding -> "The capture is suspect (" + finding.id() + "): " + finding.title() + ".")
                .toList();
    }

    public long count(Severity severity) {
        return findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }
}
