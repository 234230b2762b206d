package dev.repscope.findings;

import java.util.List;

/** The findings of one id, the most harmful first. To a reader they are one problem, in several places. */
public record FindingGroup(List<Finding> findings) {
    /** How many groups a first screen shows. */
    public static final int HANDFUL = 6;

    public Finding worst() {
        return findings.get(0);
    }

    public List<Finding> others() {
        return findings.subList(1, findings.size());
    }

    public String id() {
        return worst().id();
    }
}
