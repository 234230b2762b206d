package dev.repscope.findings;

import dev.repscope.text.Enums;

/** How much a finding matters, the gravest first. */
public enum Severity {
    ERROR,
    WARNING,
    NOTE;

    /** As the summary spells it. */
    public String id() {
        return Enums.idOf(this);
    }
}
