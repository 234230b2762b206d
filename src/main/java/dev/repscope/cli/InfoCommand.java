package dev.repscope.cli;

import dev.repscope.event.Names;
import dev.repscope.event.Spawn;
import java.io.IOException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "info",
        description = "Says what a match holds, verifies every tick, and lists ids and names.",
        footer = {"repscope info match --connections", "repscope info Match.replay --actors \"BP_Loot*\" --json"})
final class InfoCommand implements Subcommand {
    @Parameters(paramLabel = "INPUT", description = InputOptions.INPUT)
    String input = "";

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(
            names = "--actors",
            paramLabel = "PATTERN",
            description = "List the actors with this id, or with this in their name or class. * matches anything.")
    @Nullable
    String actorPattern;

    @Option(names = "--connections", description = "List the connections.")
    boolean connections;

    @Mixin
    final InputOptions inputOptions = new InputOptions();

    @Override
    public ExitCode run(Terminal terminal) throws IOException {
        try (Input opened = inputOptions.open(input, terminal)) {
            Contents contents = Contents.of(
                    opened.recording(), actorPattern == null ? spawn -> false : matching(actorPattern), terminal);
            if (json) {
                terminal.printRecord(InfoJson.of(opened, contents, actorPattern != null, connections));
            } else {
                new InfoText(opened, contents, terminal).print(actorPattern, connections);
            }
            return contents.extent().exitCode(terminal);
        }
    }

    /** A number is an id, a pattern with a star must match a whole name, and a plain word may be any part of one. */
    private static Predicate<Spawn> matching(String pattern) {
        if (pattern.matches("\\d+")) {
            return spawn -> Long.toString(spawn.actor()).equals(pattern);
        }
        Predicate<String> matches = Names.matching(pattern.contains("*") ? pattern : "*" + pattern + "*");
        return spawn -> matches.test(spawn.className()) || (spawn.name() != null && matches.test(spawn.name()));
    }
}
