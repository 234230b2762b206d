package dev.repscope.explain;

import static dev.repscope.text.Units.moment;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.repscope.analysis.Window;
import dev.repscope.analysis.experience.Experience;
import dev.repscope.analysis.experience.PlayerEvent;
import dev.repscope.explain.facts.Subject.Entity;
import dev.repscope.explain.wording.TextBlock;
import dev.repscope.explain.wording.Words;
import dev.repscope.findings.ShellCommand;
import dev.repscope.text.Units;
import dev.repscope.world.Actor;
import dev.repscope.world.Client;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The ranked events of a range, as text and as JSON, each with the command that goes deeper. */
final class EventList {
    private static final int TOPICS_SHOWN = 20;
    private static final int ACTORS_SHOWN = 15;

    private record Line(Client client, PlayerEvent event) {}

    private final Question question;
    private final @Nullable Entity connection;
    private final Window window;
    private final List<Line> lines;
    private final long leftOut;
    private final List<Standings.Standing> actors;
    private final List<String> inputArguments;

    EventList(
            Question question,
            @Nullable Entity connection,
            Window window,
            List<Experience> experiences,
            List<Standings.Standing> actors,
            List<String> inputArguments) {
        this.question = question;
        this.connection = connection;
        this.window = window;
        this.lines = experiences.stream()
                .flatMap(each -> each.events().stream().map(event -> new Line(each.client(), event)))
                .sorted(Comparator.comparingDouble((Line line) -> -line.event.weight()))
                .toList();
        this.leftOut = experiences.stream().mapToLong(Experience::leftOut).sum();
        this.actors = actors;
        this.inputArguments = inputArguments;
    }

    List<TextBlock> blocks() {
        var byTopic = lines.stream().collect(groupingBy(line -> line.event.topic(), LinkedHashMap::new, toList()));
        List<List<Line>> shown = byTopic.values().stream().limit(TOPICS_SHOWN).toList();
        long more = leftOut + lines.size() - shown.stream().mapToInt(List::size).sum();
        List<String> footer = new ArrayList<>();
        if (more > 0) {
            footer.add("And " + Units.count(more, "lesser event") + ". Narrow the list with --actor, --from and --to"
                    + (leftOut == 0 ? ", or see all with --json." : "."));
        }
        if (!lines.isEmpty() && !ShellCommand.of(inputArguments).exact()) {
            footer.add(ShellCommand.INEXACT_NOTE);
        }
        return List.of(
                TextBlock.ofLines(List.of(title(), tally())),
                new TextBlock(
                        shown.stream().flatMap(topic -> rows(topic).stream()).toList()),
                TextBlock.ofLines(footer),
                lineup(),
                TextBlock.ofLines(lineupFooter()));
    }

    ObjectNode json() {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("schema", 1);
        if (connection != null) {
            json.putPOJO("connection", connection);
        }
        json.putPOJO("fromSeconds", window.fromSeconds()).putPOJO("toSeconds", window.toSeconds());
        ArrayNode events = json.putArray("events");
        for (Line line : lines) {
            PlayerEvent event = line.event;
            ObjectNode entry = events.addObject()
                    .putPOJO("seconds", secondsOf(event))
                    .put("kind", event.kind().id());
            describe(entry, event.actor(), event.distanceCm())
                    .put("text", event.text())
                    .put("connection", line.client.id())
                    .putPOJO("sinceSeconds", event.seconds())
                    .putPOJO("untilSeconds", event.untilSeconds())
                    .put("command", commandOf(line));
        }
        if (!actors.isEmpty()) {
            ArrayNode standings = json.putArray("actors");
            actors.forEach(each -> describe(standings.addObject(), each.actor(), each.distanceCm())
                    .put("relevant", each.relevant())
                    .put("onClient", each.onClient()));
        }
        return json.put("leftOut", leftOut);
    }

    private static ObjectNode describe(ObjectNode json, @Nullable Actor actor, double distanceCm) {
        return json.put("actor", actor == null ? null : Long.valueOf(actor.id()))
                .put("class", actor == null ? null : actor.type().name())
                .putPOJO("distanceMetres", Double.isNaN(distanceCm) ? null : Double.valueOf(distanceCm / 100));
    }

    private String title() {
        String whom = connection == null ? "each connection" : Words.label(connection);
        return (question.actor() == null ? whom : question.actor() + " on " + whom) + " from "
                + moment(window.fromSeconds()) + " to " + moment(window.toSeconds());
    }

    private String tally() {
        if (lines.isEmpty()) {
            return "Nothing appeared, vanished, was missed, starved or went stale.";
        }
        List<String> counts = new ArrayList<>();
        for (PlayerEvent.Kind kind : PlayerEvent.Kind.values()) {
            long count =
                    lines.stream().filter(line -> line.event.kind() == kind).count();
            if (count > 0) {
                counts.add(Units.count(count) + " " + kind.id());
            }
        }
        return "Events, the most noticeable first: " + String.join(", ", counts)
                + (leftOut > 0 ? ", and " + Units.count(leftOut) + " lesser ones." : ".");
    }

    /** The most noticeable event of a topic stands for the rest. */
    private List<List<String>> rows(List<Line> topic) {
        Line line = topic.get(0);
        String text = (connection == null ? "On " + line.client.nameAndId() + ": " : "")
                + line.event.text()
                + (topic.size() > 1 ? " And " + Units.count(topic.size() - 1) + " more like it." : "");
        List<String> first =
                List.of(moment(secondsOf(line.event)), line.event.kind().id(), text);
        String command = commandOf(line);
        return command == null ? List.of(first) : List.of(first, List.of("", "", "  " + command));
    }

    private TextBlock lineup() {
        List<List<String>> rows = new ArrayList<>();
        if (!actors.isEmpty()) {
            rows.add(List.of(
                    "At " + moment(requireNonNull(question.atSeconds())),
                    "Id",
                    "Distance",
                    "Relevant",
                    "On the client"));
        }
        actors.stream()
                .limit(ACTORS_SHOWN)
                .forEach(each -> rows.add(List.of(
                        each.label(),
                        Long.toString(each.actor().id()),
                        Units.metres(each.distanceCm()),
                        each.relevant() ? "yes" : "no",
                        each.onClient() ? "yes" : "no")));
        return new TextBlock(rows);
    }

    private List<String> lineupFooter() {
        if (actors.isEmpty()) {
            return List.of();
        }
        String more = actors.size() > ACTORS_SHOWN
                ? "And " + Units.count(actors.size() - ACTORS_SHOWN) + " farther away. "
                : "";
        return List.of(more + "Give an id as --actor for the reason.");
    }

    /** A wait that began earlier is listed at the start of the range. */
    private double secondsOf(PlayerEvent event) {
        return Math.max(event.seconds(), window.fromSeconds());
    }

    private @Nullable String commandOf(Line line) {
        List<String> arguments = line.event.whyArguments(line.client);
        if (arguments.isEmpty()) {
            return null;
        }
        List<String> words = new ArrayList<>(List.of("why"));
        words.addAll(inputArguments);
        words.addAll(arguments);
        return ShellCommand.of(words).text();
    }
}
