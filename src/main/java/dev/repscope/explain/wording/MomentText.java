package dev.repscope.explain.wording;

import static dev.repscope.explain.wording.Words.sentence;
import static dev.repscope.text.Units.moment;
import static dev.repscope.text.Units.precise;
import static java.util.Objects.requireNonNull;

import dev.repscope.event.Dormancy;
import dev.repscope.explain.facts.ClientCopy;
import dev.repscope.explain.facts.Consideration;
import dev.repscope.explain.facts.Consideration.Bandwidth;
import dev.repscope.explain.facts.Fix;
import dev.repscope.explain.facts.History;
import dev.repscope.explain.facts.PairEvent;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.facts.State;
import dev.repscope.explain.facts.Subject;
import dev.repscope.settings.ReplicationKind;
import dev.repscope.text.Units;
import dev.repscope.traffic.Decision;
import dev.repscope.traffic.Ranking;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One actor on one connection at one moment: the server's decisions in their order, and what the client has. */
public final class MomentText {
    private static final int LISTED = 10;

    /** In these states being due makes no difference, so the latest consideration explains nothing. */
    private static final Set<State> UNSCHEDULED =
            Set.of(State.DORMANT, State.INITIALLY_DORMANT, State.NOT_REPLICATED, State.NOT_READY);

    private final Subject subject;
    private final Snapshot now;
    private final Reasons reasons;
    private final EventText events;
    private final Map<String, List<String>> steps = new LinkedHashMap<>();

    public MomentText(Subject subject, History history, Reasons reasons) {
        this.subject = subject;
        this.now = requireNonNull(history.last());
        this.reasons = reasons;
        this.events = new EventText(reasons);
        if (!now.state().isOver()) {
            explainServer();
        }
        reasons.slowFrames(history).ifPresent(line -> say("Frames", line));
        if (now.state() != State.DISCONNECTED) {
            explainClient(now.copy());
        }
        events.dated(history.recentCalls()).forEach(line -> say("RPCs", line));
        if (now.server().queuedMulticasts() > 0) {
            String queued = Units.count(now.server().queuedMulticasts(), "unreliable multicast");
            say("RPCs", queued + " queued for its next update.");
        }
        events.dated(history.recentIncidents()).forEach(line -> say("Also", line));
    }

    public List<TextBlock> blocks(@Nullable Fix fix) {
        String title = Words.title(subject) + Words.tick(now.seconds(), now.tick());
        Map<String, String> ownWords =
                Map.of("Relevancy", reasons.say(Term.RELEVANCY), "Priority", reasons.say(Term.PRIORITY));
        Map<String, List<String>> labelled = new LinkedHashMap<>();
        steps.forEach((topic, lines) -> labelled.put(ownWords.getOrDefault(topic, topic), lines));
        return List.of(
                TextBlock.ofLines(List.of(title, verdict())),
                TextBlock.labelled(labelled),
                TextBlock.of(fix, subject, ""));
    }

    /** The lines of each topic, in the order of the server's decisions. */
    public Map<String, List<String>> steps() {
        return steps;
    }

    public String verdict() {
        String copy = switch (Words.copy(now)) {
            case "gone" -> "";
            case "absent" -> "Not on the client: ";
            case "current" -> (now.state() == State.DESTROYED ? "Still" : "Current") + " on the client: ";
            default ->
                now.isBetweenUpdates()
                        ? "One update behind on the client: "
                        : "Stale on the client since " + moment(now.copy().staleSinceSeconds()) + ": ";
        };
        return sentence(copy + reasons.of(now));
    }

    private void explainServer() {
        Consideration latest = now.latest();
        now.server().placement().forEach(line -> say("Routing", line));
        boolean passedOver = !now.wasDue() && UNSCHEDULED.contains(now.state());
        say("Schedule", sentence(schedule(passedOver)));
        if (passedOver || latest == null) {
            say("Relevancy", reasons.say(Term.UNTESTED) + ": " + reasons.relevancy(now.relevancy()) + ".");
            explainDormancy();
        } else {
            explain(latest);
        }
    }

    private String schedule(boolean passedOver) {
        if (now.wasDue()) {
            boolean dirty = reasons.is(ReplicationKind.IRIS) && now.decision() != Decision.NOTHING_TO_SEND;
            return dirty ? "It had something to send in this tick" : reasons.say(Term.DUE) + ", " + reasons.pace(now);
        }
        return passedOver || now.decision() != null
                ? "Not considered for this connection: " + reasons.label(now.state()) + " since "
                        + moment(now.sinceSeconds())
                : "Not due in this tick: it is " + reasons.nextUpdate(now);
    }

    private void explain(Consideration latest) {
        if (now.decision() == null) {
            String when = Words.tick(latest.seconds(), latest.tick());
            say("Schedule", "What follows is its latest consideration," + when + ".");
        }
        say("Relevancy", sentence(reasons.relevancy(latest.relevancy())));
        if (latest.relevancy().rule() != now.relevancy().rule()) {
            say("Relevancy", "That has changed since. Now: " + reasons.relevancy(now.relevancy()) + ".");
        }
        explainTimeout();
        explainDormancy();
        Ranking ranking = latest.ranking();
        if (ranking != null) {
            String priority = precise(reasons.priority(ranking.priority()));
            say("Priority", priority + ranking.terms().formula());
            say("Priority", sentence(reasons.rank(ranking)));
            explainBudget(latest.bandwidth());
        }
        say("Outcome", sentence(reasons.outcome(latest)));
        if (now.state() == State.STARVED || now.state() == State.PAUSED) {
            say("Outcome", "It has been waiting since " + moment(now.sinceSeconds()) + ".");
        }
    }

    private void explainTimeout() {
        double endSeconds = now.server().timeoutSeconds();
        boolean placed = now.actor().isPlaced();
        String then = placed
                ? "updates stop and the client keeps it"
                : reasons.say(Term.CLOSES) + " and the client destroys it";
        String ending = " at " + moment(endSeconds) + "; then " + then + ".";
        boolean graph = reasons.is(ReplicationKind.GRAPH);
        if (graph && !now.relevancy().isRelevant() && !placed && Double.isFinite(endSeconds)) {
            say("Relevancy", "Unless it is due and in range first, its close frame comes" + ending);
        } else if (!graph && now.state() == State.GRACE) {
            String grace = reasons.words().grace() + " (" + precise(now.server().graceSeconds()) + " s)";
            if (reasons.outlastsTimeout(now)) {
                say(
                        "Relevancy",
                        grace + " ends at " + moment(endSeconds)
                                + ", but the server looks only when the actor is due, and it is "
                                + reasons.nextUpdate(now) + ". Unless it passes a test then, " + then + ".");
            } else {
                say("Relevancy", "Unless it passes a test first, " + grace + " runs out" + ending);
            }
        }
    }

    private void explainBudget(Bandwidth budget) {
        double rate = budget.bytesPerSecond();
        double debt = budget.debtBytes();
        String perTick = Words.bytes(rate / reasons.settings().tickRateHz());
        String began = Words.bytes(Math.abs(debt)) + (debt > 0 ? " in debt" : " in credit");
        String tick = "The tick began " + began + " and sent " + Words.bytes((double) budget.sentBytes());
        say("Budget", Units.bytesPerSecond(rate) + ", or " + perTick + " a tick. " + tick + ".");
        if (budget.spender() != null) {
            String since = moment(budget.saturatedSinceSeconds());
            say("Budget", "Saturated since " + since + reasons.topSpender(budget) + ".");
        }
        if (budget.spender() != null && budget.packetLimit() > 0) {
            String packets = Units.count(budget.packetLimit(), "packet");
            say("Budget", "Iris writes at most " + packets + " a tick, whatever the rate.");
        }
        if (debt > rate / 2) {
            String repaid = " until the debt is repaid, which takes at least " + moment(debt / rate) + " more.";
            say("Budget", reasons.say(Term.IN_DEBT) + repaid);
        }
    }

    private void explainDormancy() {
        String here = switch (now.server().dormancyStage()) {
            case DORMANT -> reasons.say(Term.ASLEEP);
            case READY -> "up to date, and paused until net.DormancyHysteresis has passed";
            case PENDING -> "it falls asleep here once an update finds nothing new and all is acknowledged";
            case RECENTLY_DORMANT -> "flushed, and it must be relevant to get a channel again";
            case AWAKE ->
                now.state() == State.INITIALLY_DORMANT
                        ? "the client's copy is the map's"
                                + (reasons.settings().dormancyEnabled() ? " until the first flush" : "")
                        : reasons.say(Term.AWAKE);
        };
        Dormancy dormancy = now.server().dormancy();
        if (dormancy.isDormantState()) {
            say("Dormancy", reasons.sleepless(now).orElse(dormancy.engineName() + ": " + here + "."));
        }
    }

    private void explainClient(ClientCopy copy) {
        PairEvent play = copy.lastPlay();
        if (play == null) {
            say("Client", "It has never had this actor.");
            return;
        }
        say("Client", EventText.heading(play) + " at " + moment(play.seconds()) + ": " + events.cause(play) + ".");
        if (!copy.exists() || now.state().isOver()) {
            return;
        }
        List<ClientCopy.Value> told = copy.values().stream()
                .filter(value -> value.isStale() || copy.focused())
                .sorted(Comparator.comparing(value -> value.barrier() != null))
                .toList();
        told.stream().limit(LISTED).forEach(value -> say("Client", describe(value)));
        if (told.size() > LISTED) {
            say("Client", "And " + (told.size() - LISTED) + " more; --json lists them all.");
        } else if (!copy.focused()) {
            say("Client", told.isEmpty() ? "Every property is current." : "Any other property is current.");
        } else if (told.isEmpty()) {
            say("Client", subject.property() + " has not changed, so both sides have the default.");
        }
    }

    private String describe(ClientCopy.Value value) {
        String held = Double.isInfinite(value.setSeconds())
                ? "the default"
                : "the value set at " + moment(value.setSeconds());
        boolean barred = value.barrier() != null;
        if (!value.isStale()) {
            return value.name() + " is current, with " + held
                    + (barred ? "; a change would be " + Reasons.barrier(value) : "") + ".";
        }
        return value.name() + " is " + (barred ? Reasons.barrier(value) + ", and " : "") + "stale since "
                + moment(value.staleSinceSeconds()) + " (" + moment(now.seconds() - value.staleSinceSeconds())
                + "): the client has " + held + ".";
    }

    private void say(String topic, String line) {
        steps.computeIfAbsent(topic, first -> new ArrayList<>()).add(line);
    }
}
