package dev.repscope.report.page;

import dev.repscope.findings.ShellCommand;

/** A command line with a button that copies it. */
public record Command(ShellCommand command) implements Block {}
