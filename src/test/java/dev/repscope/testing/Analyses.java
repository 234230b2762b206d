package dev.repscope.testing;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Analyzer;
import dev.repscope.analysis.AsRecorded;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.event.EventSource;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.Session;
import java.io.Serial;
import java.util.List;

/** Analyzes a match as the commands do, with a run that may read it ahead. */
public final class Analyses {
    private static final class SessionFound extends RuntimeException {
        @Serial
        private static final long serialVersionUID = 1;

        final transient Session session;

        SessionFound(Session session) {
            this.session = session;
        }
    }

    private Analyses() {}

    public static Analysis of(Match match) {
        return of(match, new Run(match.layers(), Window.WHOLE, 1, 1));
    }

    public static Analysis of(EventSource match, Run run) {
        Session session = sessionOf(match);
        try (Analyzer analyzer =
                new Analyzer("test", session, run.on(new AsRecorded(session, match)), Rows.NONE, List.of())) {
            match.playInto(analyzer.sink());
            return analyzer.result();
        }
    }

    private static Session sessionOf(EventSource match) {
        try {
            match.playInto(new IgnoringSink() {
                @Override
                public void session(Session session) {
                    throw new SessionFound(session);
                }
            });
        } catch (SessionFound found) {
            return found.session;
        }
        throw new AssertionError("the match has no session");
    }
}
