package dev.repscope.cli;

import dev.repscope.analysis.Run;
import dev.repscope.event.EventSource;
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
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "why",
        description = "Explains why an actor did or did not reach a client, and what would let it through.",
        footer = {
            "repscope why match --actor Door_3 --connection 2 --at 41.5",
            "repscope why match --actor Door_3 --connection 2",
            "repscope why match --actor Door_3 --property bOpen"
        })
final class WhyCommand implements Subcommand {
    @Parameters(paramLabel = "INPUT", description = InputOptions.INPUT)
    String input = "";

    @Option(
            names = "--actor",
            required = true,
            paramLabel = "A",
            description = "The actor's id or name, or its class if it is the only one.")
    String actor = "";

    @Option(
            names = "--connection",
            paramLabel = "C",
            description = "The connection's id or name. Without it, all are compared.")
    @Nullable
    String connection;

    @Option(names = "--property", paramLabel = "P", description = "Follow this property alone.")
    @Nullable
    String property;

    @Option(
            names = "--at",
            paramLabel = "TIME",
            converter = TimeConverter.class,
            description = "Explain this moment. Without it, the whole life is told, within --from and --to.")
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
        if (atSeconds != null && !run.window().isWhole()) {
            terminal.warn("--from and --to have no effect with --at");
        }
        Answer answer;
        try (Input opened = runOptions.withProject(inputOptions.open(input, terminal), terminal)) {
            answer = ask(opened, run, terminal);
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
            EventSource match = sink -> opened.playInto(sink, progress::update);
            return Why.ask(match, run, new Question(actor, connection, property, atSeconds), projectClasses);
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
