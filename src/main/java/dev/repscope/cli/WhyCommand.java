package dev.repscope.cli;

import dev.repscope.analysis.Run;
import dev.repscope.event.EventSource;
import dev.repscope.event.InputException;
import dev.repscope.explain.Answer;
import dev.repscope.explain.Question;
import dev.repscope.explain.Why;
import dev.repscope.explain.wording.TextBlock;
import dev.repscope.settings.SettingEntry;
import dev.repscope.settings.Settings;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "why",
        description = "Lists what a player experienced, or explains why an actor did or did not reach a client.",
        footer = {
            "repscope why match --connection Raven --at 1:12",
            "repscope why match --actor Door_3 --connection 2 --at 41.5",
            "repscope why match --actor Door_3 --connection 2",
            "repscope why match --actor Door_3 --property bOpen"
        })
final class WhyCommand implements Subcommand {
    @Parameters(paramLabel = "INPUT", description = InputOptions.INPUT)
    String input = "";

    @Option(
            names = "--actor",
            paramLabel = "A",
            description =
                    "An actor's id or name, a class, or a pattern with *. Without it, lists what the player experienced.")
    @Nullable
    String actor;

    @Option(
            names = "--connection",
            paramLabel = "C",
            description = "The connection's id or name. Without it, --actor is answered for all.")
    @Nullable
    String connection;

    @Option(names = "--property", paramLabel = "P", description = "Follow this property alone.")
    @Nullable
    String property;

    @Option(
            names = "--at",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "A time, such as 72 or 1:12: that moment for an actor, or 5 s on either side for a player."
                    + " Without it, all between --from and --to is told.")
    @Nullable
    Double atSeconds;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Mixin
    final RunOptions runOptions = new RunOptions();

    @Mixin
    final InputOptions inputOptions = new InputOptions();

    @Override
    public ExitCode run(Terminal terminal) throws IOException {
        Run run = runOptions.run();
        if (actor == null && (connection == null || property != null)) {
            throw new InputException(
                    property != null
                            ? "--property needs --actor"
                            : "give --connection for what a player experienced, or --actor for what became of an actor");
        }
        Answer answer;
        try (Input opened = runOptions.withProject(inputOptions.open(input, terminal), terminal)) {
            answer = ask(opened, run, terminal);
        }
        if (atSeconds != null && !run.window().isWhole() && !answer.isList()) {
            terminal.warn("--from and --to have no effect with --at");
        }
        answer.classWarnings().forEach(warning -> terminal.warn(warning.message()));
        if (json) {
            terminal.printRecord(answer);
        } else {
            print(answer.blocks(), terminal);
        }
        if (answer.whyIncomplete() != null) {
            terminal.warn("the match is incomplete, and only its whole ticks count: " + answer.whyIncomplete());
        }
        return ExitCode.done(answer.whyIncomplete() == null);
    }

    private Answer ask(Input opened, Run run, Terminal terminal) {
        Settings settings = run.layers().resolve(opened.session());
        SettingsOptions.printWarnings(settings, terminal);
        Map<String, List<SettingEntry>> projectClasses = new HashMap<>();
        opened.overlay()
                .ifPresent(overlay -> overlay.listClasses(settings)
                        .classes()
                        .forEach(type -> projectClasses.put(type.name(), type.entries())));
        try (Progress progress = terminal.progress("Replaying")) {
            EventSource match = opened.sourceFor(run, progress::update);
            List<String> arguments = Stream.of(
                            List.of(opened.argument()), inputOptions.arguments(), runOptions.arguments())
                    .flatMap(List::stream)
                    .toList();
            return Why.ask(
                    match,
                    opened.bind(run),
                    new Question(actor, connection, property, atSeconds),
                    projectClasses,
                    arguments);
        }
    }

    private static void print(List<TextBlock> blocks, Terminal terminal) {
        for (int i = 0; i < blocks.size(); i++) {
            if (i > 0) {
                terminal.println();
            }
            Table table = new Table();
            blocks.get(i).rows().forEach(row -> table.row(row.toArray(String[]::new)));
            terminal.print(table);
        }
    }
}
