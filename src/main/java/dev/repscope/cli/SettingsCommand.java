package dev.repscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.event.ActorClass;
import dev.repscope.event.InputException;
import dev.repscope.project.ClassListing;
import dev.repscope.project.Project;
import dev.repscope.settings.ClassInventory;
import dev.repscope.settings.Settings;
import dev.repscope.settings.SettingsIni;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "settings",
        description = "Prints each effective setting and where it came from.",
        footer = {
            "repscope settings --project MyGame",
            "repscope settings Match.replay --project MyGame --json",
            "repscope settings Match.replay --write classes.ini"
        })
final class SettingsCommand implements Subcommand {
    @Parameters(arity = "0..1", paramLabel = "INPUT", description = InputOptions.INPUT)
    @Nullable
    String input;

    @Mixin
    final SettingsOptions settingsOptions = new SettingsOptions();

    @Option(names = "--json", description = "Print one JSON object.")
    boolean json;

    @Option(
            names = "--write",
            paramLabel = "FILE",
            description = "Write an ini that lists the classes and members of INPUT, costliest class first, to edit"
                    + " and pass back with --ini.")
    @Nullable
    Path template;

    @Option(names = "--force", description = "Let --write replace a file. An input is never replaced.")
    boolean force;

    @Mixin
    final InputOptions inputOptions = new InputOptions();

    @Override
    public ExitCode run(Terminal terminal) throws IOException {
        if (input != null) {
            return runOnMatch(input, terminal);
        }
        if (template != null) {
            throw new InputException("--write lists the classes of a match, so it needs an INPUT");
        }
        Settings settings = settingsOptions.layers().resolve();
        print(
                settingsOptions
                        .project(settings)
                        .map(project -> withAllClasses(project, settings))
                        .orElseGet(() -> SettingsReport.of(settings)),
                terminal);
        return ExitCode.DONE;
    }

    private static SettingsReport withAllClasses(Project project, Settings settings) {
        ClassListing listing = project.listClasses(settings);
        return new SettingsReport(listing.settings(), listing.classes(), List.of(), project.notes());
    }

    private ExitCode runOnMatch(String argument, Terminal terminal) throws IOException {
        Run run = new Run(
                settingsOptions.layers(), Window.WHOLE, Run.DEFAULT_SEED, RunOptions.coresUpTo(Run.MAX_USEFUL_THREADS));
        try (OutputFiles files = new OutputFiles(settingsOptions.inputsWith(argument), force)) {
            files.reserve(template);
            try (Input match = settingsOptions.withProject(inputOptions.open(argument, terminal))) {
                ClassInventory inventory = new ClassInventory();
                Extent extent = new Extent(inventory);
                try (Progress progress = terminal.progress("Reading")) {
                    match.playInto(extent, progress::update);
                }
                Settings settings = run.layers().resolve(match.session()).forMatch(inventory.all());
                if (template != null) {
                    files.put(
                            template,
                            template(inventory.ofTheGame(), settings, replay(match, run, terminal))
                                    .getBytes(UTF_8));
                    files.commit();
                    terminal.note("Wrote " + template + ". Edit it, and pass it back with --ini.");
                }
                print(
                        match.overlay()
                                .map(overlay -> new SettingsReport(
                                        settings,
                                        overlay.listClasses(settings).classes(),
                                        overlay.changes(),
                                        overlay.notes()))
                                .orElseGet(() -> SettingsReport.of(settings)),
                        terminal);
                return extent.exitCode(terminal);
            }
        }
    }

    private static Analysis replay(Input match, Run run, Terminal terminal) {
        try (Progress progress = terminal.progress("Replaying")) {
            return WhatIfOptions.replaysOf(match, progress::update).one(run).analysis();
        }
    }

    /** The costliest class first, each with the route that the replay gave it. */
    private static String template(List<ActorClass> classes, Settings settings, Analysis analysis) {
        Map<String, Long> bitsByName = new HashMap<>();
        Map<String, String> routesByName = new HashMap<>();
        for (ClassStats stats : analysis.classes()) {
            bitsByName.put(stats.name(), stats.counts().bunchBits());
            Optional.ofNullable(stats.route()).ifPresent(route -> routesByName.put(stats.name(), route.value()));
        }
        List<ActorClass> costliestFirst = classes.stream()
                .sorted(Comparator.comparingLong(type -> -bitsByName.getOrDefault(type.name(), 0L)))
                .toList();
        return SettingsIni.template(costliestFirst, settings, routesByName);
    }

    private void print(SettingsReport report, Terminal terminal) {
        if (json) {
            terminal.printRecord(report.json());
        } else {
            report.print(input != null, terminal);
        }
    }
}
