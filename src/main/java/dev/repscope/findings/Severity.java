package dev.repscope.findings;

import java.util.Locale;

/** How much a finding matters, the gravest first. */
public enum Severity {
    ERROR,
    WARNING,
    NOTE;

    /** As the summary spells it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
