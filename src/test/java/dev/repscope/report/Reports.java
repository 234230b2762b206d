package dev.repscope.report;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.analysis.Window;
import dev.repscope.analysis.series.MatchSeries;
import dev.repscope.event.EventSource;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.Session;
import dev.repscope.findings.Diagnoser;
import dev.repscope.findings.Diagnosis;
import dev.repscope.scenario.Scenario;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Match;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.MatchObserver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Analyzes a match, or writes its report, for a test. */
public final class Reports {
    private Reports() {}

    /** A barrel is closed at 6 s, misses a call at 7.8 s and is respawned at 8.1 s. The last tick is at 9.375 s. */
    public static Match walkAway() {
        return Match.exact()
                .with("Model.IdlePackets=true")
                .declare(Blueprint.actor("Barrel").property("Health").reliableMulticast("Explode", 33))
                .join(1)
                .spawn(7, "Barrel", 1000, 0)
                .at(40)
                .camera(1, -20_000, 0)
                .at(250)
                .rpc(7, "Explode")
                .at(260)
                .camera(1, 0, 0)
                .until(300);
    }

    public static Analysis analyze(Match match, MatchObserver... observers) {
        return analyze(match, Window.WHOLE, observers);
    }

    public static Analysis analyze(Match match, Window window, MatchObserver... observers) {
        return diagnose("test", match, match.session(), runOf(match, window), Rows.NONE, List.of(observers))
                .analysis();
    }

    /** Returns the page. */
    static Path write(Match match, Path folder) throws IOException {
        return write("test", match, match.session(), runOf(match, Window.WHOLE), folder);
    }

    /** A minute of the demo's match, which has each kind of trouble. */
    static Path arena(Path folder) throws IOException {
        return arena(Run.DEFAULT, folder);
    }

    static Path arena(Run run, Path folder) throws IOException {
        Session[] session = new Session[1];
        Scenario.ARENA.source(1, Scenario.DEFAULT_SEED).playInto(new IgnoringSink() {
            @Override
            public void session(Session given) {
                session[0] = given;
            }
        });
        return write("arena", Scenario.ARENA.source(60, Scenario.DEFAULT_SEED), session[0], run, folder);
    }

    static Path write(String name, EventSource source, Session session, Run run, Path folder) throws IOException {
        return write(name, source, session, run, folder, series -> {});
    }

    /** {@code afterEachTick} may widen the steps, as a far longer match would. */
    static Path write(
            String name, EventSource source, Session session, Run run, Path folder, Consumer<MatchSeries> afterEachTick)
            throws IOException {
        try (OutputFolder output = new OutputFolder(folder, file -> {});
                CsvTables tables = new CsvTables(output, false)) {
            Report report = new Report(output, run);
            Rows rows = report.rowsWith(tables);
            List<MatchObserver> observers = new ArrayList<>(report.observers());
            observers.add(new MatchObserver() {
                @Override
                public ConnectionObserver connected(Connection connection) {
                    return ConnectionObserver.NONE;
                }

                @Override
                public void tickEnded() {
                    afterEachTick.accept(Objects.requireNonNull(rows.series()));
                }
            });
            Diagnosis diagnosis = diagnose(name, source, session, run, rows, observers);
            tables.finish(diagnosis.analysis());
            report.write(diagnosis, List.of(name), warning -> {});
            output.commit();
        }
        return folder.resolve(Report.PAGE);
    }

    private static Run runOf(Match match, Window window) {
        return new Run(match.layers(), window, Run.DEFAULT_SEED, 1);
    }

    private static Diagnosis diagnose(
            String name, EventSource source, Session session, Run run, Rows rows, List<MatchObserver> observers) {
        try (Diagnoser diagnoser = new Diagnoser(name, session, run, rows, observers)) {
            source.playInto(diagnoser.sink());
            return diagnoser.result();
        }
    }
}
