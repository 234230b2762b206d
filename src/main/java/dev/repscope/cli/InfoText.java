package dev.repscope.cli;

import static dev.repscope.cli.Contents.counted;

import dev.repscope.cli.Contents.Lifespan;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import dev.repscope.text.ControlEscapes;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import org.apache.commons.text.WordUtils;
import org.jspecify.annotations.Nullable;

/** What {@code info} prints for a person. */
record InfoText(Input input, Contents contents, Terminal terminal) {
    private static final int TOP_ROWS = 15;
    private static final int PROSE_WIDTH = 88;

    void print(@Nullable String actorPattern, boolean listsConnections) {
        terminal.print(facts());
        if (actorPattern == null && !listsConnections) {
            printTop(new Table("Class", "Actors").alignRight(1), contents.actorsByClass(), entry ->
                    new String[] {entry.getKey(), String.format(Locale.ROOT, "%,d", entry.getValue())});
            printTop(new Table("Time (s)", "Mark").alignRight(0), contents.marks(), mark ->
                    new String[] {seconds(mark.seconds()), mark.label()});
        }
        if (listsConnections) {
            printConnections();
        }
        if (actorPattern != null) {
            printActors(actorPattern);
        }
    }

    private Table facts() {
        Session session = input.recording().session();
        String whyIncomplete = contents.extent().whyIncomplete();
        Table facts = new Table()
                .row("Match", input.name())
                .row("State", whyIncomplete == null ? "complete; every tick verified" : "incomplete: " + whyIncomplete)
                .row("Holds", contents.inBrief())
                .row("Events", events())
                .row(
                        "Tick rate",
                        BigDecimal.valueOf(session.tickRateHz())
                                        .stripTrailingZeros()
                                        .toPlainString() + " Hz");
        if (session.driver() != null) {
            facts.row("Driver", session.driver());
        }
        session.settings().forEach((key, value) -> facts.row("Setting", key + "=" + value));
        Source source = session.source();
        if (source != null) {
            facts.row("Source", source.kind() + (source.description().isEmpty() ? "" : ": " + source.description()));
            source.maps().forEach(map -> facts.row("Map", map));
            source.assumptions().forEach(sentence -> addProse(facts, "Assumed", sentence));
            source.unchecked().forEach(sentence -> addProse(facts, "Unchecked", sentence));
        }
        return facts;
    }

    private static void addProse(Table facts, String label, String text) {
        List<String> lines = WordUtils.wrap(ControlEscapes.spellOut(text), PROSE_WIDTH)
                .lines()
                .toList();
        for (int i = 0; i < lines.size(); i++) {
            facts.row(i == 0 ? label : "", lines.get(i));
        }
    }

    private String events() {
        return String.join(
                ", ",
                counted(contents.moves(), "move"),
                counted(contents.changes(), "property change"),
                counted(contents.rpcs(), "RPC"));
    }

    private <T> void printTop(Table table, List<T> rows, Function<T, String[]> cells) {
        if (rows.isEmpty()) {
            return;
        }
        rows.stream().limit(TOP_ROWS).map(cells).forEach(table::row);
        terminal.println();
        terminal.print(table);
        if (rows.size() > TOP_ROWS) {
            terminal.println("and " + (rows.size() - TOP_ROWS) + " more, which --json lists");
        }
    }

    private void printConnections() {
        Table table = new Table("Connection", "Name", "Joined (s)", "Left (s)", "Reason").alignRight(0, 2, 3);
        for (Lifespan life : contents.connections()) {
            table.row(
                    Long.toString(life.id()),
                    text(life.name()),
                    seconds(life.fromSeconds()),
                    seconds(life.toSeconds()),
                    text(life.reason()));
        }
        terminal.println();
        terminal.print(table);
    }

    private void printActors(String pattern) {
        terminal.println();
        if (contents.listedActors().isEmpty()) {
            terminal.println("No actor matches " + pattern);
            return;
        }
        Table table = new Table("Actor", "Name", "Class", "Spawned (s)", "Destroyed (s)").alignRight(0, 3, 4);
        for (Lifespan life : contents.listedActors()) {
            table.row(
                    Long.toString(life.id()),
                    text(life.name()),
                    text(life.className()),
                    seconds(life.fromSeconds()),
                    seconds(life.toSeconds()));
        }
        terminal.print(table);
    }

    private static String text(@Nullable String text) {
        return Objects.requireNonNullElse(text, "-");
    }

    private static String seconds(@Nullable Double seconds) {
        return seconds == null ? "-" : String.format(Locale.ROOT, "%.3f", seconds);
    }
}
