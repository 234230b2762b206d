package dev.repscope.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.repscope.event.Dormancy;
import dev.repscope.explain.Answer.Section;
import dev.repscope.settings.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One actor on one connection at one moment: the server's decisions in their order, and what the client has. */
final class Moment implements Answer.Body {
    /** How far back the RPCs that are listed go. */
    static final double RECENT_SECONDS = 1;

    private static final int LISTED = 10;

    /** In these states being due makes no difference, so the latest consideration explains nothing. */
    private static final Set<State> UNSCHEDULED =
            Set.of(State.DORMANT, State.INITIALLY_DORMANT, State.NOT_REPLICATED, State.NOT_READY);

    private final Subject subject;
    private final Standing standing;
    private final List<Happening> recentCalls;
    private final Settings settings;
    private final @Nullable Fix fix;
    private final Map<String, List<String>> steps = new LinkedHashMap<>();

    Moment(Subject subject, Standing standing, List<Happening> happenings, Settings settings, @Nullable Fix fix) {
        this.subject = subject;
        this.standing = standing;
        this.settings = settings;
        this.fix = fix;
        this.recentCalls = happenings.stream()
                .filter(each -> each.isRpc() && each.seconds() >= standing.seconds() - RECENT_SECONDS)
                .toList();
        if (!standing.state().isOver()) {
            explainServer();
        }
        if (standing.state() != State.DISCONNECTED) {
            explainClient();
        }
        explainCalls();
    }

    @Override
    public List<Section> sections() {
        String title = subject.title() + " at " + Words.seconds(standing.seconds()) + " (tick " + standing.tick() + ")";
        List<List<String>> rows = new ArrayList<>();
        steps.forEach((topic, lines) -> rows.addAll(Section.labelled(topic, lines)));
        List<List<String>> change = fix == null ? List.of() : Section.labelled("To let it through", fix.lines());
        return List.of(Section.ofLines(List.of(title, verdict())), new Section(rows), new Section(change));
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        standing.writeFields(json);
        json.writeStringField("verdict", verdict());
        json.writeBooleanField("due", wasDue());

        Consideration latest = standing.latest();
        if (latest != null) {
            latest.write(json);
        }

        Happening.writeAll(json, "rpcs", recentCalls);
        json.writeObjectFieldStart("steps");
        for (Map.Entry<String, List<String>> step : steps.entrySet()) {
            Json.strings(json, step.getKey().toLowerCase(Locale.ROOT), step.getValue());
        }
        json.writeEndObject();
        Fix.write(json, fix);
    }

    private String verdict() {
        return standing.state() == State.DISCONNECTED
                ? Words.sentence(standing.reason())
                : copy() + ": " + standing.reason() + ".";
    }

    private String copy() {
        Holding holding = standing.holding();
        if (!holding.hasActor()) {
            return "Not on the client";
        }
        if (standing.state() == State.DESTROYED) {
            return "Still on the client";
        }
        if (holding.isCurrent()) {
            return "Current on the client";
        }
        return standing.isBetweenUpdates()
                ? "One update behind on the client"
                : "Stale on the client since " + Words.seconds(holding.staleSinceSeconds());
    }

    private boolean wasDue() {
        Consideration latest = standing.latest();
        return latest != null && latest.tick() == standing.tick();
    }

    private void explainServer() {
        Consideration latest = standing.latest();
        boolean passedOver = !wasDue() && UNSCHEDULED.contains(standing.state());
        say("Schedule", schedule(passedOver));
        if (passedOver || latest == null) {
            say(
                    "Relevancy",
                    "Not tested, but as things stand: " + standing.relevancy().describe() + ".");
            explainDormancy();
            return;
        }
        if (!wasDue()) {
            say(
                    "Schedule",
                    "What follows is its latest consideration, at " + Words.seconds(latest.seconds()) + " (tick "
                            + latest.tick() + ").");
        }
        explain(latest);
    }

    private String schedule(boolean passedOver) {
        if (passedOver) {
            return "Not considered for this connection: " + standing.state().label() + " since "
                    + Words.seconds(standing.sinceSeconds()) + ".";
        }
        return wasDue()
                ? "Due in this tick, at NetUpdateFrequency "
                        + Words.number(standing.server().traits().updateFrequencyHz()) + "."
                : "Not due in this tick: it is " + standing.nextUpdate() + ".";
    }

    private void explain(Consideration latest) {
        say("Relevancy", Words.sentence(latest.relevancy().describe()));
        if (latest.relevancy().rule() != standing.relevancy().rule()) {
            say(
                    "Relevancy",
                    "That has changed since. Now: " + standing.relevancy().describe() + ".");
        }
        if (standing.state() == State.GRACE) {
            explainGrace();
        }
        explainDormancy();
        Score score = latest.score();
        if (score != null) {
            score.describe().forEach(line -> say("Priority", line));
            latest.budget().describe(settings.tickRateHz()).forEach(line -> say("Budget", line));
        }
        say("Outcome", Words.sentence(latest.outcome()));
        if (standing.state() == State.STARVED) {
            say("Outcome", "It has been waiting since " + Words.seconds(standing.sinceSeconds()) + ".");
        }
    }

    private void explainGrace() {
        String then = standing.actor().isPlaced()
                ? "updates stop and the client keeps it"
                : "its channel closes and the client destroys it";
        say(
                "Relevancy",
                "Unless it passes a test first, RelevantTimeout (" + Words.number(settings.relevantTimeoutSeconds())
                        + " s) runs out at " + Words.seconds(standing.server().timeoutSeconds()) + "; then " + then
                        + ".");
    }

    private void explainDormancy() {
        Dormancy dormancy = standing.server().dormancy();
        if (!dormancy.isDormantState()) {
            return;
        }
        String here = switch (standing.server().dormancyStage()) {
            case DORMANT -> "asleep on this connection, with no channel";
            case READY -> "up to date, and paused until net.DormancyHysteresis has passed";
            case PENDING -> "it falls asleep here once an update finds nothing new and all is acknowledged";
            case RECENTLY_DORMANT -> "flushed, and it must be relevant to get a channel again";
            case AWAKE ->
                standing.state() == State.INITIALLY_DORMANT
                        ? "the client's copy is the map's until the first flush"
                        : "awake on this connection";
        };
        say("Dormancy", dormancy.engineName() + ": " + here + ".");
    }

    private void explainClient() {
        Holding holding = standing.holding();
        Happening play = holding.lastPlay();
        say(
                "Client",
                play == null
                        ? "It has never had this actor."
                        : play.heading() + " at " + Words.seconds(play.seconds()) + ": "
                                + play.cause().get() + ".");
        if (!holding.hasActor() || standing.state().isOver()) {
            return;
        }
        List<HeldValue> told = holding.values().stream()
                .filter(value -> value.isStale() || holding.focused())
                .sorted(Comparator.comparing(value -> value.barrier() != null))
                .toList();
        told.stream().limit(LISTED).forEach(value -> say("Client", value.describe(standing.seconds())));
        if (told.size() > LISTED) {
            say("Client", "And " + (told.size() - LISTED) + " more; --json lists them all.");
        } else if (!holding.focused()) {
            say("Client", told.isEmpty() ? "Every property is current." : "Any other property is current.");
        } else if (told.isEmpty()) {
            say("Client", subject.property() + " has not changed, so both sides have the default.");
        }
    }

    private void explainCalls() {
        for (List<Happening> alike : Happening.group(recentCalls)) {
            say("RPCs", "At " + Words.seconds(alike.get(0).seconds()) + ", " + Happening.describe(alike) + ".");
        }
        int queued = standing.server().queuedMulticasts();
        if (queued > 0) {
            say("RPCs", Words.count(queued, "unreliable multicast") + " queued for its next update.");
        }
    }

    private void say(String topic, String line) {
        steps.computeIfAbsent(topic, first -> new ArrayList<>()).add(line);
    }
}
