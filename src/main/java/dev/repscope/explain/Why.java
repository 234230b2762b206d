package dev.repscope.explain;

import dev.repscope.analysis.Run;
import dev.repscope.event.EventSource;
import dev.repscope.event.InputException;
import dev.repscope.event.Source;
import dev.repscope.settings.SettingLayers;
import dev.repscope.settings.Settings;
import dev.repscope.traffic.Time;
import dev.repscope.world.ActorType;
import dev.repscope.world.Traits;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Answers one question about a match, by replaying it with the actor in question traced. */
public final class Why {
    private final EventSource match;
    private final Run run;
    private final Question question;
    private final Directory directory;
    private final Settings settings;
    private final Subject subject;

    private Why(EventSource match, Run run, Question question) {
        this.match = match;
        this.run = run;
        this.question = question;
        this.directory = new Directory(question);
        match.playInto(directory);
        this.settings = run.layers().resolve(directory.session());
        settings.requireMatches(directory.classes());
        this.subject = directory.subject();
    }

    /**
     * Plays a valid match several times: to find the names, to trace the actor, and to check a suggested change.
     *
     * @throws InputException if the question names what the match does not hold
     */
    public static Answer ask(EventSource match, Run run, Question question) {
        return new Why(match, run, question).answer();
    }

    private Answer answer() {
        Double at = question.atSeconds();
        requireWithinMatch(
                at != null ? "--at" : "--from", at != null ? at : run.window().fromSeconds());
        // A time copied from an answer is rounded, and must still name its own tick.
        double slackSeconds = Math.min(Words.ROUNDING_SECONDS, 0.5 / settings.tickRateHz());
        Tracer tracer = at != null ? Tracer.upTo(at + slackSeconds, subject) : Tracer.over(run.window(), subject);
        Map<Long, Diary> diaries = trace(tracer, settings);
        Party connection = subject.connection();
        Answer.Body body = connection == null ? compare(diaries) : explain(diaries.get(connection.id()));
        if (body == null) {
            body = new Unmet(
                    subject,
                    at != null ? " at " + Words.seconds(at) : run.window().isWhole() ? "" : " in this window");
        }
        return new Answer(subject, body, caveats(diaries.values()), directory.cutShort());
    }

    private void requireWithinMatch(String option, double seconds) {
        if (!(seconds >= 0
                && seconds < directory.seconds() + 1 / directory.session().tickRateHz())) {
            throw directory.refusal(option + " " + Words.number(seconds)
                    + " is outside the recording, which runs from 0 to " + Words.seconds(directory.seconds()));
        }
    }

    private Answer.@Nullable Body explain(@Nullable Diary diary) {
        Standing last = diary == null ? null : diary.last();
        if (diary == null || last == null) {
            return null;
        }
        Double at = question.atSeconds();
        if (at == null) {
            return new Life(subject, diary, fix(Life.worstMoment(diary)));
        }
        return hasLeft(last, at) ? null : new Moment(subject, last, diary.happenings(), settings, fix(last));
    }

    private Answer.@Nullable Body compare(Map<Long, Diary> diaries) {
        Double at = question.atSeconds();
        List<Comparison.Row> rows = new ArrayList<>();
        diaries.forEach((id, diary) -> {
            Standing standing = at != null ? diary.last() : diary.lastAlive();
            if (standing != null && !(at != null && hasLeft(standing, at))) {
                rows.add(new Comparison.Row(directory.connection(id), standing, diary));
            }
        });
        if (at == null) {
            // Whoever joined after the actor's end has no part in its life.
            rows.removeIf(row ->
                    Time.exceeds(row.connection().fromSeconds(), subject.actor().untilSeconds()));
        }
        return rows.isEmpty() ? null : new Comparison(subject, rows, at != null);
    }

    /** A client that has only just gone is still worth explaining. */
    private static boolean hasLeft(Standing standing, double atSeconds) {
        return standing.state() == State.DISCONNECTED && atSeconds - standing.seconds() > Moment.RECENT_SECONDS;
    }

    private @Nullable Fix fix(@Nullable Standing standing) {
        return standing == null || !standing.isWanting()
                ? null
                : Fix.find(standing, settings, more -> replay(more, standing.seconds()));
    }

    private @Nullable Standing replay(List<String> moreSettings, double seconds) {
        SettingLayers changed = run.layers();
        try {
            for (String setting : moreSettings) {
                changed = changed.with(setting);
            }
        } catch (InputException unspellable) {
            // Not every class name and value can be written as a setting; the fix then stays unproven.
            return null;
        }
        Tracer tracer = Tracer.upTo(seconds, subject);
        return trace(tracer, changed.resolve(directory.session())).values().stream()
                .findFirst()
                .map(Diary::last)
                .orElse(null);
    }

    private Map<Long, Diary> trace(Tracer tracer, Settings under) {
        return tracer.play(match, directory.session(), under, run);
    }

    private List<String> caveats(Collection<Diary> diaries) {
        List<String> caveats = new ArrayList<>();
        if (directory.cutShort() != null) {
            caveats.add("The recording is cut short, so this covers only its first "
                    + Words.seconds(directory.seconds()) + ": " + directory.cutShort());
        }
        settings.otherDriver()
                .ifPresent(driver ->
                        caveats.add("The game uses " + driver + ", and this explains the default net driver."));
        if (settings.tickRateHz() != directory.session().tickRateHz()) {
            caveats.add("The match is re-timed to " + Words.number(settings.tickRateHz())
                    + " Hz, which discards slow frames and interpolates steady movement.");
        }
        Source source = directory.session().source();
        if (source != null && source.assumesClassSettings()) {
            diaries.stream()
                    .map(Diary::lastAlive)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .ifPresent(standing -> caveats.addAll(assumptions(standing)));
        }
        return caveats;
    }

    private static List<String> assumptions(Standing standing) {
        Traits traits = standing.server().traits();
        ActorType type = standing.actor().type();
        RelevancyCheck relevancy = standing.relevancy();
        String whose = relevancy.decider() == standing.actor()
                ? ""
                : " (that of " + relevancy.decider().type() + ")";
        return List.of(
                "A replay holds no class settings, flushes or forced updates, so this answer rests on assumed ones unless you gave them.",
                "Used for " + type + ": cull distance " + Words.metres(relevancy.cullDistanceCm()) + whose
                        + ", NetUpdateFrequency "
                        + Words.number(traits.updateFrequencyHz()) + ", NetPriority "
                        + Words.number(traits.netPriority())
                        + ", " + standing.server().dormancy().engineName()
                        + ". Give the game's own with --set or --ini.");
    }
}
