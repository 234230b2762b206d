package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.explain.Answer.Section;
import dev.repscope.explain.Happening.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One row a connection: whose copy is current, whose is stale, and why. */
final class Comparison implements Answer.Body {
    /** {@code standing} is the moment that the row describes. */
    record Row(Party connection, Standing standing, Diary diary) {}

    private final Subject subject;
    private final List<Row> rows;
    private final boolean oneMoment;
    private final Standing latest;

    /** For more than {@code oneMoment}, each row is the last tick that both were there, with totals up to then. */
    Comparison(Subject subject, List<Row> rows, boolean oneMoment) {
        this.subject = subject;
        this.rows = rows;
        this.oneMoment = oneMoment;
        this.latest = rows.stream()
                .map(Row::standing)
                .max(Comparator.comparingLong(Standing::tick))
                .orElseThrow();
    }

    @Override
    public List<Section> sections() {
        boolean destroyed = rows.stream()
                .map(row -> row.diary().last())
                .anyMatch(last -> last != null && last.state() == State.DESTROYED && last.tick() > latest.tick());
        String title = subject.title() + " at " + Words.seconds(latest.seconds()) + " (tick " + latest.tick() + ")"
                + (destroyed ? ", just before it was destroyed" : "");
        List<List<String>> table = new ArrayList<>();
        table.add(cells("Connection", "Copy", List.of("BeginPlays", "Longest stale", "RPCs missed"), "Why"));
        rows.forEach(row -> table.add(cells(row)));
        String next =
                "Add --connection for " + (oneMoment ? "one client's chain of decisions" : "one client's whole story")
                        + " and the change that would let it through.";
        return List.of(Section.ofLines(List.of(title, tally())), new Section(table), Section.ofLines(List.of(next)));
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        Json.number(json, "seconds", latest.seconds());
        json.writeStringField("verdict", tally());
        json.writeArrayFieldStart("connections");
        for (Row row : rows) {
            write(json, row);
        }
        json.writeEndArray();
    }

    private void write(JsonGenerator json, Row row) throws IOException {
        Standing standing = row.standing();
        json.writeStartObject();
        json.writeNumberField("id", row.connection().id());
        json.writeStringField("name", row.connection().name());

        json.writeStringField("why", standing.reason());
        standing.writeFields(json);
        if (!oneMoment) {
            Diary diary = row.diary();
            json.writeNumberField(
                    "beginPlays", diary.happenings(Kind.BEGIN_PLAY).size());
            Json.number(
                    json,
                    "longestStaleSeconds",
                    diary.longestStale().map(Happening::lastedSeconds).orElse(Double.NaN));
            json.writeNumberField(
                    "rpcsDelivered", diary.happenings(Kind.RPC_DELIVERED).size());
            json.writeNumberField(
                    "rpcsMissed", diary.happenings(Kind.RPC_MISSED).size());
        }
        json.writeEndObject();
    }

    private String tally() {
        Map<String, Long> copies = rows.stream()
                .collect(Collectors.groupingBy(row -> row.standing().copy(), Collectors.counting()));
        long brief =
                rows.stream().filter(row -> row.standing().isBetweenUpdates()).count();
        return Words.count(rows.size(), "connection") + ": "
                + Stream.of("current", "stale", "absent", "gone")
                        .filter(copies::containsKey)
                        .map(copy -> copies.get(copy) + " " + copy)
                        .collect(Collectors.joining(", "))
                + (brief == 0 ? "." : ". Stale only until the next update: " + brief + ".");
    }

    private List<String> cells(Row row) {
        Standing standing = row.standing();
        Holding holding = standing.holding();
        String copy = standing.copy();
        String why = Words.sentence(standing.reason());
        if (holding.hasActor() && standing.isWanting()) {
            copy += " since " + Words.seconds(holding.staleSinceSeconds());
            List<String> names = holding.awaited().stream().map(HeldValue::name).toList();
            why = holding.focused() ? why : Words.list(names, 3) + ": " + standing.reason() + ".";
        }
        if (standing.tick() < latest.tick() && !standing.state().isOver()) {
            why = "As it left, at " + Words.seconds(standing.seconds()) + ". " + why;
        }
        Diary diary = row.diary();
        List<String> totals = List.of(
                Words.number(diary.happenings(Kind.BEGIN_PLAY).size()),
                diary.longestStale()
                        .map(spell -> Words.seconds(spell.lastedSeconds()))
                        .orElse("-"),
                Words.number(diary.happenings(Kind.RPC_MISSED).size()));
        Party connection = row.connection();
        return cells(connection.id() + (connection.name() == null ? "" : " " + connection.name()), copy, totals, why);
    }

    private List<String> cells(String connection, String copy, List<String> totals, String why) {
        List<String> cells = new ArrayList<>(List.of(connection, copy));
        if (!oneMoment) {
            cells.addAll(totals);
        }
        cells.add(why);
        return cells;
    }
}
