package dev.repscope.explain.wording;

import static dev.repscope.explain.wording.Words.sentence;
import static dev.repscope.text.Units.moment;
import static java.util.Objects.requireNonNull;

import dev.repscope.explain.facts.Cause.Trigger;
import dev.repscope.explain.facts.ClientCopy;
import dev.repscope.explain.facts.History;
import dev.repscope.explain.facts.PairEvent;
import dev.repscope.explain.facts.PairEvent.Kind;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.facts.State;
import dev.repscope.explain.facts.Subject;
import dev.repscope.explain.facts.Subject.Entity;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One row a connection: whose copy is current, whose is stale, and why. For more than {@code oneMoment}, with totals. */
public record ConnectionsText(Subject subject, List<Row> rows, boolean oneMoment, Reasons reasons) {
    /** {@code snapshot} is the moment that the row describes. */
    public record Row(Entity connection, Snapshot snapshot, History history) {}

    public List<TextBlock> blocks() {
        Snapshot latest = latest();
        boolean destroyed = !latest.state().isOver()
                && rows.stream()
                        .anyMatch(row -> requireNonNull(row.history.last()).state() == State.DESTROYED);
        String title = Words.title(subject)
                + Words.tick(latest.seconds(), latest.tick())
                + (destroyed ? ", just before it was destroyed" : "");
        List<List<String>> table = new ArrayList<>();
        table.add(cells("Connection", "Copy", "BeginPlays", "Longest stale", "RPCs missed", "Why"));
        rows.forEach(row -> table.add(cellsOf(row, latest.tick())));
        String next = "Add --connection for one client's " + (oneMoment ? "chain of decisions" : "whole story")
                + " and the change that would let it through.";
        return List.of(
                TextBlock.ofLines(List.of(title, verdict())), new TextBlock(table), TextBlock.ofLines(List.of(next)));
    }

    public Snapshot latest() {
        return rows.stream()
                .map(Row::snapshot)
                .max(Comparator.comparingLong(Snapshot::tick))
                .orElseThrow();
    }

    public String verdict() {
        List<String> copies = rows.stream().map(row -> Words.copy(row.snapshot)).toList();
        String counts = Stream.of("current", "stale", "absent", "gone")
                .filter(copies::contains)
                .map(copy -> Collections.frequency(copies, copy) + " " + copy)
                .collect(Collectors.joining(", "));
        long brief =
                rows.stream().filter(row -> row.snapshot.isBetweenUpdates()).count();
        return Units.count(rows.size(), "connection") + ": " + counts
                + (brief == 0 ? "." : ". Stale only until the next update: " + brief + ".");
    }

    private List<String> cellsOf(Row row, long latestTick) {
        Snapshot now = row.snapshot;
        ClientCopy copy = now.copy();
        boolean stale = copy.exists() && now.isLacking();
        String names =
                Units.list(copy.awaited().stream().map(ClientCopy.Value::name).toList(), 3);
        String why = stale && !copy.focused() ? names + ": " + reasons.of(now) + "." : sentence(reasons.of(now));
        Snapshot last = requireNonNull(row.history.last());
        if (last.state() == State.DISCONNECTED
                && !now.state().isOver()
                && (now.tick() < latestTick || last.link().disconnectReason() != null)) {
            why = "As it left, at " + moment(now.seconds()) + ". " + why + " Then "
                    + Reasons.disconnect(last.link(), "") + ".";
        }
        List<String> also = incidents(row).stream()
                .filter(each -> each.kind() != Kind.VIEWER_JUMP
                        && !(each.kind() == Kind.LOST_CHANGE && each.cause() == Trigger.DESTROYED))
                .map(EventText::heading)
                .distinct()
                .toList();
        Entity connection = row.connection;
        return cells(
                connection.id() + (connection.name() == null ? "" : " " + connection.name()),
                Words.copy(now) + (stale ? " since " + moment(copy.staleSinceSeconds()) : ""),
                Units.count(row.history.events(Kind.BEGIN_PLAY).size()),
                row.history
                        .longestStale()
                        .map(spell -> moment(spell.lastedSeconds()))
                        .orElse("-"),
                Units.count(row.history.events(Kind.RPC_MISSED).size()),
                why + (also.isEmpty() ? "" : " Also, " + Units.list(also, 2) + "."));
    }

    public List<PairEvent> incidents(Row row) {
        return oneMoment ? row.history.recentIncidents() : row.history.events(PairEvent::isIncident);
    }

    private List<String> cells(String connection, String copy, String plays, String stale, String missed, String why) {
        return oneMoment ? List.of(connection, copy, why) : List.of(connection, copy, plays, stale, missed, why);
    }
}
