package dev.repscope.report.page;

import dev.repscope.findings.ShellCommand;
import java.util.Map;

/**
 * The controls of the selection, with the data that the script answers it from.
 *
 * @param data {@linkplain Packed packed}, by name
 * @param commands the starts of the commands that the script completes, by subcommand
 */
public record SelectionBar(Map<String, String> data, Map<String, ShellCommand> commands) implements Block {}
