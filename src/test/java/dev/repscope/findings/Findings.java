package dev.repscope.findings;

import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.event.ActorFields;
import dev.repscope.event.EventSource;
import dev.repscope.event.Session;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.testing.Match;
import java.util.List;

/** Diagnoses a match for a test. */
final class Findings {
    private Findings() {}

    /** At 30 Hz under the engine's defaults, with one client at the origin. */
    static Match match() {
        return Match.atRate(30).join(1);
    }

    static Diagnosis diagnose(Match match, String... settings) {
        return diagnose(match, match.session(), runOf(match, settings));
    }

    /** Without the replays that look for a rate. */
    static Diagnosis diagnoseOnce(Match match, String... settings) {
        try (Diagnoser diagnoser =
                new Diagnoser("test", match.session(), runOf(match, settings), Rows.NONE, List.of())) {
            match.playInto(diagnoser.sink());
            return diagnoser.result();
        }
    }

    private static Run runOf(Match match, String... settings) {
        Run run = new Run(match.layers(), Window.WHOLE, Run.DEFAULT_SEED, 1);
        for (String setting : settings) {
            run = run.with(setting);
        }
        return run;
    }

    static Diagnosis diagnose(EventSource source, Session session, Run run) {
        try (Diagnoser diagnoser = new Diagnoser("test", session, run, Rows.NONE, List.of())) {
            source.playInto(diagnoser.sink());
            return diagnoser.result(source);
        }
    }

    /** Each finding as "severity id". */
    static List<String> of(Match match, String... settings) {
        return diagnose(match, settings).findings().stream()
                .map(finding -> finding.severity().id() + " " + finding.id())
                .toList();
    }

    static Finding only(String id, Match match) {
        List<Finding> found = diagnose(match).findings().stream()
                .filter(finding -> finding.id().equals(id))
                .toList();
        if (found.size() != 1) {
            throw new AssertionError("expected one " + id + ", and found " + of(match));
        }
        return found.get(0);
    }

    /** Takes all that a finding suggests at once. */
    static List<String> after(Finding finding, Match match) {
        return of(match, finding.suggestions().toArray(String[]::new));
    }

    static Spawn inLevel(long actor, String type, double x, String level, boolean placed) {
        return new Spawn(actor, type, null, new Vector(x, 0, 0), false, placed, level, ActorFields.NONE);
    }

    static String text(Finding finding) {
        return finding.title() + "\n" + String.join("\n", finding.evidence()) + "\n" + finding.advice();
    }

    /** The findings that are left when one of a finding's suggestions is taken. */
    static List<String> after(Finding finding, int suggestion, Match match) {
        return of(match, finding.suggestions().get(suggestion));
    }
}
