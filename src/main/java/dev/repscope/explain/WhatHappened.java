package dev.repscope.explain;

import static dev.repscope.text.Units.moment;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Analyzer;
import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.analysis.experience.Experiences;
import dev.repscope.event.EventSource;
import dev.repscope.event.InputException;
import dev.repscope.explain.facts.Subject.Entity;
import dev.repscope.explain.trace.Tracer;
import dev.repscope.explain.wording.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers a question about no single actor: what a player experienced, or what became of a class. */
final class WhatHappened {
    private static final double EITHER_SIDE_SECONDS = 5;
    private static final int MOST_EVENTS = 10_000;

    private final Question question;
    private final MatchIndex index;
    private final Window window;
    private final @Nullable Entity connection;
    private final Run run;

    WhatHappened(Run given, Question question, MatchIndex index) {
        Double at = question.atSeconds();
        this.question = question;
        this.index = index;
        this.window = at == null ? given.window() : around(at, given.window());
        this.connection = index.askedConnection(at == null ? window : Why.instant(at));
        Run windowed = given.within(window);
        this.run = connection == null
                ? windowed
                : windowed.counting(index.only(List.of(Long.toString(connection.id())), window));
    }

    Answer answer(EventSource match, List<String> inputArguments) {
        boolean filtered = question.actor() != null;
        Experiences experiences =
                new Experiences(window, MOST_EVENTS, actor -> !filtered || (actor != null && index.means(actor)));
        Double at = question.atSeconds();
        Standings lineup = new Standings(index::means, experiences::nameOf, at == null ? 0 : at);
        Analysis analysis;
        try (Analyzer analyzer = new Analyzer(
                "",
                index.session(),
                run,
                Rows.NONE,
                filtered && connection != null && at != null ? List.of(experiences, lineup) : List.of(experiences))) {
            analyzer.playUpTo(Math.max(window.toSeconds(), at == null ? 0 : at) + Experiences.RUN_ON_SECONDS, match);
            analysis = analyzer.result();
        }
        Window covered = new Window(
                window.fromSeconds(),
                Math.min(
                        window.toSeconds(),
                        index.seconds() + 1 / index.session().tickRateHz()));
        var list = new EventList(
                question, connection, covered, experiences.result(analysis), lineup.actors(), inputArguments);
        List<String> caveats = caveats(analysis);
        return new Answer(
                Notes.after(list.blocks(), caveats),
                list.json().put("complete", index.cutShort() == null).putPOJO("caveats", caveats),
                run.layers().resolve(index.session()).forMatch(index.classes()).classWarnings(),
                index.cutShort());
    }

    /** A bound that was given stands, and the other is five seconds from the moment. */
    private static Window around(double seconds, Window given) {
        double from = given.fromSeconds() > 0 ? given.fromSeconds() : Math.max(0, seconds - EITHER_SIDE_SECONDS);
        double to = Double.isFinite(given.toSeconds()) ? given.toSeconds() : seconds + EITHER_SIDE_SECONDS;
        if (seconds < from || seconds > to) {
            throw new InputException("--at " + moment(seconds) + " is not between --from and --to");
        }
        return new Window(from, to);
    }

    private List<String> caveats(Analysis analysis) {
        boolean lostPackets = analysis.totals().get(Counter.PACKETS_LOST) > 0;
        List<String> caveats = Notes.onReplay(
                index, run, analysis.settings(), analysis.system().words().title(), lostPackets);
        if (connection != null
                && (connection.fromSeconds() > window.fromSeconds()
                        || connection.untilSeconds() < window.toSeconds())) {
            caveats.add("The client is connected " + Words.stay(connection, " on") + ".");
        }
        if (Tracer.isReplay(index.session())) {
            caveats.add(
                    "A replay holds no class settings, flushes or forced updates. These events follow from the cull"
                            + " distances and frequencies in force, which are assumed unless --project, --set or --ini gives them.");
        }
        caveats.add(
                "Only what the server sends is modelled. Server RPCs, such as a player's shots, and hit detection are not.");
        return caveats;
    }
}
