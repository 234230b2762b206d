package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import java.util.List;

/** An analysis with its findings, the most harmful first. */
public record Diagnosis(Analysis analysis, List<Finding> findings) {
    public long count(Severity severity) {
        return findings.stream()
                .filter(finding -> finding.severity() == severity)
                .count();
    }
}
