package dev.repscope.explain;

import static dev.repscope.explain.wording.Words.metres;
import static dev.repscope.text.Units.moment;
import static dev.repscope.text.Units.precise;

import dev.repscope.analysis.Run;
import dev.repscope.event.EventSource;
import dev.repscope.event.Session;
import dev.repscope.explain.facts.Fix;
import dev.repscope.explain.facts.History;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.facts.State;
import dev.repscope.explain.facts.Subject;
import dev.repscope.explain.facts.Subject.Entity;
import dev.repscope.explain.json.ConnectionsJson;
import dev.repscope.explain.json.LifetimeJson;
import dev.repscope.explain.json.MomentJson;
import dev.repscope.explain.json.WhyJson;
import dev.repscope.explain.trace.Tracer;
import dev.repscope.explain.wording.ConnectionsText;
import dev.repscope.explain.wording.LifetimeText;
import dev.repscope.explain.wording.MomentText;
import dev.repscope.explain.wording.NotPresentText;
import dev.repscope.explain.wording.Reasons;
import dev.repscope.explain.wording.TextBlock;
import dev.repscope.explain.wording.Words;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers one question about a match, by replaying it with the actor in question traced. */
public final class Why {
    private final Run run;
    private final @Nullable Double at;
    private final MatchIndex index;
    private final Settings settings;
    private final Subject subject;
    private final Map<Long, History> histories;
    private final Explanations rules;
    private final Reasons reasons;
    private final FixSearch fixes;

    private Why(EventSource match, Run run, Question question) {
        this.run = run;
        this.at = question.atSeconds();
        this.index = new MatchIndex(question);
        match.playInto(index);
        Session session = index.session();
        this.settings = run.layers().resolve(session);
        settings.requireMatches(index.classes());
        this.subject = index.subject();
        index.requireWithinMatch(
                at != null ? "--at" : "--from", at != null ? at : run.window().fromSeconds());

        Entity connection = subject.connection();
        var target = new Tracer.Target(
                subject.actor().id(), connection == null ? null : connection.id(), subject.property());
        // A time copied from an answer is rounded, and must still name its own tick.
        double slackSeconds = Math.min(Words.ROUNDING_SECONDS, 0.5 / settings.tickRateHz());
        Tracer tracer = at != null ? Tracer.upTo(at + slackSeconds, target) : Tracer.over(run.window(), target);
        this.histories = tracer.play(match, session, settings, run);
        this.rules = tracer.server().explanations();
        this.reasons = new Reasons(settings, tracer.server().profile().words(), Tracer.isReplay(session));
        this.fixes = new FixSearch(match, session, run, settings, target);
    }

    /**
     * Plays a valid match several times: to find the names, to trace the actor, and to check a suggested change.
     *
     * @throws InputException if the question names what the match does not hold
     */
    public static Answer ask(EventSource match, Run run, Question question) {
        return new Why(match, run, question).explain();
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
            var text = new NotPresentText(
                    subject, at != null ? " at " + moment(at) : run.window().isWhole() ? "" : " in this window");
            return answer(text.blocks(), WhyJson.notPresent(text.verdict()));
        }
        if (subject.connection() == null) {
            var text = new ConnectionsText(subject, rows, at != null, reasons);
            return answer(text.blocks(), ConnectionsJson.of(text));
        }
        History history = rows.get(0).history();
        if (at == null) {
            var text = new LifetimeText(subject, history, reasons);
            Fix fix = fixes.forLifetime(history);
            return answer(text.blocks(fix), LifetimeJson.of(text, fix));
        }
        var text = new MomentText(subject, history, reasons);
        Fix fix = fixes.forMoment(rows.get(0).snapshot());
        return answer(text.blocks(fix), MomentJson.of(history, text, reasons, fix));
    }

    /** A client that has only just gone is still worth explaining; one that joined after the actor's end, only if asked for. */
    private boolean isPresent(Entity connection, Snapshot snapshot) {
        return at != null
                ? snapshot.state() != State.DISCONNECTED || at - snapshot.seconds() <= History.RECENT_SECONDS
                : subject.connection() != null
                        || !Time.exceeds(
                                connection.fromSeconds(), subject.actor().untilSeconds());
    }

    private Answer answer(List<TextBlock> body, Record json) {
        List<String> caveats = caveats();
        TextBlock notes = new TextBlock(
                caveats.stream().map(caveat -> List.of("Note:", caveat)).toList());
        List<TextBlock> blocks = Stream.concat(body.stream(), Stream.of(notes))
                .filter(block -> !block.rows().isEmpty())
                .toList();
        return new Answer(blocks, WhyJson.of(subject, json, index.cutShort() == null, caveats), index.cutShort());
    }

    private List<String> caveats() {
        List<String> caveats = new ArrayList<>();
        if (index.cutShort() != null) {
            caveats.add("The recording is cut short, so this covers only its first " + moment(index.seconds()) + ": "
                    + index.cutShort());
        }
        settings.otherDriver()
                .ifPresent(driver -> caveats.add("The game uses " + driver + ", and this explains "
                        + reasons.words().title() + "."));
        if (settings.tickRateHz() != index.session().tickRateHz()) {
            caveats.add("The match is re-timed to " + precise(settings.tickRateHz())
                    + " Hz, which discards slow frames and interpolates steady movement.");
        }
        histories.values().stream()
                .map(History::lastAlive)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(last -> addAssumptions(last, caveats));
        return caveats;
    }

    private void addAssumptions(Snapshot last, List<String> caveats) {
        ActorType type = last.actor().type();
        Explanations.Route route = rules.routeOf(type);
        if (route != null) {
            caveats.add(
                    ("Routed as " + type + ":" + route.key() + "=" + route.value() + ". " + route.remark()).strip());
        }
        if (!reasons.replay()) {
            return;
        }
        Traits traits = last.server().traits();
        Actor decider = last.relevancy().decider();
        String cull = metres(last.relevancy().cullDistanceCm())
                + (decider == last.actor() ? "" : " (that of " + decider.type() + ")");
        caveats.add(
                "A replay holds no class settings, flushes or forced updates, so this answer rests on assumed ones unless you gave them.");
        caveats.add("Used for " + type + ": cull distance " + cull + ", NetUpdateFrequency "
                + precise(traits.updateFrequencyHz())
                + ", NetPriority " + precise(traits.netPriority()) + ", "
                + last.server().dormancy().engineName()
                + ". Give the game's own with --project, --set or --ini.");
    }
}
