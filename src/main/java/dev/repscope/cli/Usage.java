package dev.repscope.cli;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/** Lays out {@code --help} in the same way for every command. */
final class Usage {
    private static final int WIDTH = 100;
    private static final int OPTIONS_WIDTH = 28;

    private Usage() {}

    static String of(CommandSpec command) {
        UsageMessageSpec usage = command.usageMessage()
                .width(WIDTH)
                .longOptionsMaxWidth(OPTIONS_WIDTH)
                .sortOptions(false)
                .abbreviateSynopsis(true)
                .descriptionHeading("%n")
                .parameterListHeading("%nArguments:%n")
                .optionListHeading("%nOptions:%n")
                .footerHeading("%nExamples:%n");
        if (!command.subcommands().isEmpty()) {
            usage.commandListHeading("%nCommands:%n")
                    .exitCodeListHeading("%nExit codes:%n")
                    .exitCodeList(exitCodes())
                    .footer(firstExamples(command));
        }
        usage.footer(
                Arrays.stream(usage.footer()).map(line -> "  " + line.strip()).toArray(String[]::new));
        return command.commandLine().getUsageMessage(Ansi.OFF);
    }

    private static String[] firstExamples(CommandSpec root) {
        return root.subcommands().values().stream()
                .map(CommandLine::getCommandSpec)
                .flatMap(command ->
                        Arrays.stream(command.usageMessage().footer()).limit(1))
                .toArray(String[]::new);
    }

    private static Map<String, String> exitCodes() {
        Map<String, String> meanings = new LinkedHashMap<>();
        for (ExitCode code : ExitCode.values()) {
            meanings.put(Integer.toString(code.number()), code.meaning());
        }
        return meanings;
    }
}
