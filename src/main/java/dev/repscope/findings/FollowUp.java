package dev.repscope.findings;

import java.util.List;

/** A command to paste: {@code repscope COMMAND INPUT ARGUMENTS}. Whoever shows it knows the input, and does the quoting. */
public record FollowUp(String command, List<String> arguments) {}
