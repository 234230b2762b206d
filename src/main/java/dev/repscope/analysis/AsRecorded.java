package dev.repscope.analysis;

import dev.repscope.analysis.cost.Timing;
import dev.repscope.event.EventSource;
import dev.repscope.event.Session;
import dev.repscope.players.Lineup;
import dev.repscope.settings.SettingLayers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What some what-ifs must know of the whole match as it was recorded. Each answer takes a pass over the match, which is
 * made when it is first needed and serves every run, on any thread.
 */
public final class AsRecorded {
    private record Counted(Window window, long seed, int sampleSize, List<String> modelSettings) {}

    private final Session session;
    private final EventSource match;
    private final Map<Counted, Timing> timings = new HashMap<>();
    private final Map<OptionalInt, Roster> rostersByPlayers = new HashMap<>();
    private @Nullable Lineup lineup;

    /** {@code match} may be played while another play of it is under way. */
    public AsRecorded(Session session, EventSource match) {
        this.session = session;
        this.match = match;
    }

    /** The most that were connected at once. */
    public int players() {
        return lineup().seats();
    }

    Session session() {
        return session;
    }

    synchronized Lineup lineup() {
        if (lineup == null) {
            lineup = Lineup.of(match);
        }
        return lineup;
    }

    /** The connections of the match with as many players as the run wants. */
    public synchronized Roster roster(Run run) {
        return rostersByPlayers.computeIfAbsent(run.layers().resolve(session).players(), players -> {
            Roster roster = new Roster();
            roster.read(match, run.on(this));
            return roster;
        });
    }

    /** The capture's {@code replicationMs} was measured under the recorded settings, so it is held against their work. */
    synchronized Timing timing(Run whatIf) {
        List<String> modelSettings = whatIf.layers().resolve(session).modelAssignments();
        return timings.computeIfAbsent(
                new Counted(whatIf.window(), whatIf.seed(), whatIf.sampleSize(), modelSettings), counted -> {
                    Run run = new Run(SettingLayers.NONE, counted.window(), counted.seed(), whatIf.threads())
                            .sampling(counted.sampleSize())
                            .on(this);
                    for (String setting : modelSettings) {
                        run = run.with(setting);
                    }
                    try (Analyzer analyzer = new Analyzer("as recorded", session, run, Rows.NONE, List.of())) {
                        match.playInto(analyzer.sink());
                        return analyzer.ownTiming();
                    }
                });
    }
}
