package dev.repscope.explain;

import static dev.repscope.explain.wording.Words.metres;
import static dev.repscope.text.Units.moment;
import static dev.repscope.text.Units.precise;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.event.EventSource;
import dev.repscope.event.Session;
import dev.repscope.explain.facts.Fix;
import dev.repscope.explain.facts.History;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.facts.State;
import dev.repscope.explain.facts.Subject;
import dev.repscope.explain.facts.Subject.Entity;
import dev.repscope.explain.trace.Tracer;
import dev.repscope.explain.wording.ConnectionsText;
import dev.repscope.explain.wording.LifetimeText;
import dev.repscope.explain.wording.MomentText;
import dev.repscope.explain.wording.Reasons;
import dev.repscope.explain.wording.TextBlock;
import dev.repscope.explain.wording.Words;
import dev.repscope.settings.ReplicationKind;
import dev.repscope.settings.SettingEntry;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.Ranking;
import dev.repscope.traffic.Time;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Answers one question about a match, by replaying it with the actor in question traced. */
public final class Why {
    /** The sources of a replay's class settings that nobody has given. */
    private static final Set<String> GUESSES = Set.of("recording", "default");

    private final Run run;
    private final Map<String, List<SettingEntry>> projectClasses;
    private final @Nullable Double at;
    private final MatchIndex index;
    private final Settings settings;
    private final Subject subject;
    private final Map<Long, History> histories;
    private final Explanations rules;
    private final Reasons reasons;
    private final FixSearch fixes;

    private Why(
            EventSource match,
            Run run,
            Question question,
            MatchIndex index,
            Map<String, List<SettingEntry>> projectClasses) {
        this.run = run;
        this.projectClasses = projectClasses;
        this.at = question.atSeconds();
        this.index = index;
        Session session = index.session();
        this.settings = run.layers().resolve(session).forMatch(index.classes());
        this.subject = index.subject(at != null ? instant(at) : run.window());

        Entity connection = subject.connection();
        var target = new Tracer.Target(
                subject.actor().id(), connection == null ? null : connection.id(), subject.property());
        Tracer tracer = at != null
                ? Tracer.lookingPast(Words.endOfRounding(at, settings), target)
                : Tracer.over(run.window(), target);
        this.histories = tracer.play(match, session, settings, run);
        this.rules = tracer.server().explanations();
        this.reasons = new Reasons(settings, tracer.server().profile().words(), Tracer.isReplay(session));
        this.fixes = new FixSearch(match, session, run, reasons, target);
    }

    /**
     * Plays a valid match several times: to find the names, to trace the actor, and to check a suggested change.
     *
     * @param projectClasses by class name, the settings as a project has them; empty without one
     * @param inputArguments the words that name the input and its settings, for the commands that the answer suggests
     * @throws InputException if the question names what the match does not hold
     */
    public static Answer ask(
            EventSource match,
            Run run,
            Question question,
            Map<String, List<SettingEntry>> projectClasses,
            List<String> inputArguments) {
        MatchIndex index = new MatchIndex(question);
        index.read(match, run);
        boolean many = index.meansManyActors();
        Double at = question.atSeconds();
        index.requireWithinMatch(
                at != null ? "--at" : "--from", at != null ? at : run.window().fromSeconds());
        return many
                ? new WhatHappened(run, question, index).answer(match, inputArguments)
                : new Why(match, run, question, index, projectClasses).explain();
    }

    static Window instant(double seconds) {
        return new Window(seconds, Math.nextUp(seconds));
    }

    private Answer explain() {
        List<ConnectionsText.Row> rows = new ArrayList<>();
        histories.forEach((id, history) -> {
            Snapshot snapshot = at != null ? history.last() : history.lastAlive();
            if (snapshot != null && isPresent(index.connection(id), snapshot)) {
                rows.add(new ConnectionsText.Row(index.connection(id), snapshot, history));
            }
        });
        if (rows.isEmpty()) {
            return notPresent();
        }
        WhyJson json = new WhyJson(reasons);
        if (subject.connection() == null) {
            var text = new ConnectionsText(subject, rows, at != null, reasons);
            return answer(text.blocks(), json.connections(text));
        }
        History history = rows.get(0).history();
        if (at == null) {
            var text = new LifetimeText(subject, history, reasons);
            Fix fix = fixes.forLifetime(history);
            return answer(text.blocks(fix), json.lifetime(text, fix));
        }
        var text = new MomentText(subject, history, reasons);
        Fix fix = fixes.forMoment(history);
        return answer(text.blocks(fix), json.moment(history, text, fix));
    }

    private Answer notPresent() {
        Entity connection = subject.connection();
        String when = at != null ? " at " + moment(at) : run.window().isWhole() ? "" : " in this window";
        String client = connection == null
                ? "no client was connected while it did"
                : "the client is connected " + Words.stay(connection, " on");
        String verdict = "Nothing to replicate: the actor exists " + Words.stay(subject.actor(), " on") + ", and "
                + client + ".";
        return answer(
                List.of(TextBlock.ofLines(List.of(Words.title(subject) + when, verdict))), WhyJson.notPresent(verdict));
    }

    /** A client that has only just gone is still worth explaining; one that joined after the actor's end, only if asked for. */
    private boolean isPresent(Entity connection, Snapshot snapshot) {
        return at != null
                ? snapshot.state() != State.DISCONNECTED || at - snapshot.seconds() <= History.RECENT_SECONDS
                : subject.connection() != null
                        || !Time.exceeds(
                                connection.fromSeconds(), subject.actor().untilSeconds());
    }

    private Answer answer(List<TextBlock> body, ObjectNode json) {
        List<String> caveats = caveats();
        return new Answer(
                Notes.after(body, caveats),
                WhyJson.document(subject, json, index.cutShort() == null, caveats),
                settings.classWarnings(),
                index.cutShort());
    }

    private List<String> caveats() {
        boolean lostPackets = histories.values().stream().anyMatch(History::metPacketLoss);
        List<String> caveats =
                Notes.onReplay(index, run, settings, reasons.words().title(), lostPackets);
        histories.values().stream()
                .map(History::lastAlive)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(last -> addAssumptions(last, caveats));
        return caveats;
    }

    private void addAssumptions(Snapshot last, List<String> caveats) {
        ActorType type = last.actor().type();
        Explanations.Route route = rules.routeOf(last.actor());
        if (route != null) {
            caveats.add(
                    ("Routed as " + type + ":" + route.key() + "=" + route.value() + ". " + route.remark()).strip());
        }
        if (reasons.replay()) {
            caveats.add("A replay holds no class settings, flushes or forced updates.");
            caveats.add(settingsUsed(last));
        }
    }

    /** Those that act under this system, and which of them neither the project nor the user has given. */
    private String settingsUsed(Snapshot last) {
        ActorType type = last.actor().type();
        ActorType decider = last.relevancy().decider().type();
        Traits traits = last.server().traits();
        Ranking ranking = last.latest() == null ? null : last.consideration().ranking();
        Map<String, Boolean> used = new LinkedHashMap<>();
        if (Double.isFinite(last.relevancy().cullDistanceCm())) {
            String whose = decider == type ? "" : " (that of " + decider + ")";
            used.put(
                    "cull distance " + metres(last.relevancy().cullDistanceCm()) + whose,
                    isKnown(decider, "NetCullDistance"));
        }
        double hertz = (reasons.is(ReplicationKind.GRAPH) ? Traits.of(type) : traits).updateFrequencyHz();
        used.put("NetUpdateFrequency " + precise(hertz), isKnown(type, "NetUpdateFrequency"));
        if (reasons.is(ReplicationKind.DEFAULT)
                || (ranking != null && !Double.isNaN(ranking.terms().netPriority()))) {
            used.put("NetPriority " + precise(traits.netPriority()), isKnown(type, "NetPriority"));
        }
        used.put(last.server().dormancy().engineName(), isKnown(type, "NetDormancy"));
        List<String> assumed = used.keySet().stream()
                .filter(value -> !used.getOrDefault(value, false))
                .toList();
        String which = assumed.size() == used.size() ? "All are assumed" : "Assumed: " + String.join(", ", assumed);
        String how = projectClasses.isEmpty() ? "--project, --set or --ini" : "--set or --ini";
        return "Used for " + type + ": " + String.join(", ", used.keySet()) + "."
                + (assumed.isEmpty() ? "" : " " + which + ". Give the game's own with " + how + ".");
    }

    /** A project that leaves a value at the engine's default vouches for it too. */
    private boolean isKnown(ActorType type, String key) {
        List<SettingEntry> listed = projectClasses.get(type.name());
        return (listed != null ? listed : settings.forClass(type.declared()).entries())
                .stream()
                        .filter(entry -> entry.key().startsWith(key))
                        .map(SettingEntry::source)
                        .anyMatch(source -> listed != null ? !source.equals("assumed") : !GUESSES.contains(source));
    }
}
