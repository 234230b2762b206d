package dev.repscope.report.page;

import dev.repscope.findings.ShellCommand;

/** A command line with a button that copies it. */
public record Command(ShellCommand command) implements Block {
    /** Whoever makes a command for a page must give its files their full paths. */
    public static final String WHERE =
            "Commands name their files by full path, so they run in any folder on the machine that wrote this page.";
}
