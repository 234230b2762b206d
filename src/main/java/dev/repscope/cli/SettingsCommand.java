package dev.repscope.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.event.InputException;
import dev.repscope.settings.ClassInventory;
import dev.repscope.settings.SettingEntry;
import dev.repscope.settings.SettingLayers;
import dev.repscope.settings.SettingWarning;
import dev.repscope.settings.Settings;
import dev.repscope.settings.SettingsIni;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "settings",
        description = "Prints each effective setting and where it came from.",
        footer = {"repscope settings --ini MyGame/Config", "repscope settings Match.replay --write classes.ini"})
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
            description = "Write an ini that lists every class of INPUT with its assumed values, to edit and pass"
                    + " back with --ini.")
    @Nullable
    Path template;

    @Option(names = "--force", description = "Let --write replace a file.")
    boolean force;

    @Mixin
    final InputOptions inputOptions = new InputOptions();

    @Override
    public ExitCode run(Terminal terminal) throws IOException {
        SettingLayers layers = settingsOptions.layers();
        checkTemplateCanBeWritten();
        if (input == null) {
            print(layers.resolve(), terminal);
            return ExitCode.DONE;
        }
        try (Input opened = inputOptions.open(input, terminal)) {
            Settings settings = layers.resolve(opened.recording().session());
            ClassInventory inventory = new ClassInventory();
            Extent extent = new Extent(inventory);
            try (Progress progress = terminal.progress("Reading")) {
                opened.recording().playInto(extent, progress::update);
            }
            settings.requireMatches(inventory.all());
            if (template != null) {
                Files.writeString(template, SettingsIni.template(inventory.ofTheGame(), settings));
                terminal.note("Wrote " + template + ". Edit it, and pass it back with --ini.");
            }
            print(settings, terminal);
            return extent.exitCode(terminal);
        }
    }

    private void checkTemplateCanBeWritten() {
        if (template != null && input == null) {
            throw new InputException("--write lists the classes of a match, so it needs an INPUT");
        }
        if (template != null && !force && Files.exists(template)) {
            throw new InputException(template + " exists and may hold your edits; add --force to replace it");
        }
    }

    private void print(Settings settings, Terminal terminal) throws IOException {
        if (json) {
            terminal.printJson(generator -> writeJson(settings, generator));
            return;
        }
        Table table = new Table("", "Setting", "Value", "Source");
        for (SettingEntry entry : settings.entries()) {
            table.row(entry.differsFromDefault() ? "*" : "", entry.key(), entry.value(), entry.source());
        }
        terminal.print(table);
        terminal.println();
        if (settings.entries().stream().anyMatch(SettingEntry::differsFromDefault)) {
            terminal.println("* differs from the default.");
        }
        terminal.println(describeRate(settings));
        settings.otherDriver()
                .ifPresent(name -> terminal.println("This game uses " + name + ", which is not modelled."));
        SettingsOptions.printWarnings(settings, terminal);
    }

    private String describeRate(Settings settings) {
        String rate = settings.netSpeed(null) + " bytes a second, limited by " + settings.rateLimit();
        if (settings.sharesListenBandwidth()) {
            return "A connection starts at " + rate
                    + ". The listen server then shares out TotalNetBandwidth: for example, " + settings.listenShare(8)
                    + " each for 8 players.";
        }
        boolean mayBeRecorded = input != null && settings.keepsRecordedNetSpeed();
        return (mayBeRecorded ? "A connection with no recorded netSpeed gets " : "Each connection gets ") + rate + ".";
    }

    private static void writeJson(Settings settings, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeObjectFieldStart("settings");
        for (SettingEntry entry : settings.entries()) {
            json.writeObjectFieldStart(entry.key());
            json.writeFieldName("value");
            switch (entry.type()) {
                case NUMBER -> json.writeNumber(entry.value());
                case FLAG -> json.writeBoolean(Boolean.parseBoolean(entry.value()));
                case TEXT -> json.writeString(entry.value());
            }
            json.writeStringField("source", entry.source());
            json.writeEndObject();
        }
        json.writeEndObject();
        json.writeStringField("rateLimitedBy", settings.rateLimitingKey());
        json.writeArrayFieldStart("warnings");
        for (SettingWarning warning : settings.warnings()) {
            json.writeString(warning.message());
        }
        json.writeEndArray();
        json.writeEndObject();
    }
}
