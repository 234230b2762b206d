package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Analyzer;
import dev.repscope.analysis.Rows;
import dev.repscope.analysis.Run;
import dev.repscope.event.EventSink;
import dev.repscope.event.EventSource;
import dev.repscope.event.Session;
import dev.repscope.traffic.MatchObserver;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One replay of one match that also looks for problems: play the match into {@link #sink}, then ask for the result. */
public final class Diagnoser implements AutoCloseable {
    private final List<ProblemCheck> checks;
    private final Set<Problem> skipped = EnumSet.noneOf(Problem.class);
    private final Analyzer analyzer;

    /** {@code others} hear the pipeline too. */
    public Diagnoser(String name, Session session, Run run, Rows rows, List<? extends MatchObserver> others) {
        Scene scene = new Scene(run.window());
        this.checks = new ArrayList<>(checksOf(scene));
        if (!run.connections().isAll() || run.sample().isPresent()) {
            checks.forEach(check -> check.needsEveryConnection().ifPresent(skipped::add));
            checks.removeIf(check -> check.needsEveryConnection().isPresent());
        }
        List<MatchObserver> observers = new ArrayList<>(List.of(scene));
        observers.addAll(checks);
        observers.addAll(others);
        List<Rows> readers = new ArrayList<>(List.of(rows));
        checks.stream().filter(Rows.class::isInstance).map(Rows.class::cast).forEach(readers::add);
        this.analyzer = new Analyzer(name, session, run, Rows.all(readers), observers);
    }

    private static List<ProblemCheck> checksOf(Scene scene) {
        UnflushedChanges unflushed = new UnflushedChanges(scene);
        Multicasts multicasts = new Multicasts();
        return List.of(
                SettingChecks::find,
                RpcDebt::find,
                new SlowFrames(scene),
                Saturation::find,
                JoinBurst::find,
                new StarvedClasses(scene),
                new SuspectCapture(scene),
                new Disconnects(scene),
                new PacketLoss(scene, multicasts),
                new TooLarge(scene),
                new ChannelLimit(scene),
                new UnloadedLevels(scene),
                new UndoneChanges(scene),
                new LostWithDestroy(scene),
                new TemporaryChanges(scene),
                new CallOrder(scene),
                new MissingTargets(scene),
                new RefusedCalls(scene),
                new GamePauses(scene),
                new ChannelChurn(scene),
                new DormancyCandidates(),
                new PartialDormancy(scene),
                new InertDormancy(scene),
                RpcChecks::find,
                new CallsOverCap(scene),
                new MissedMulticasts(scene, multicasts),
                new LostOnClose(scene),
                new NeverRelevant(scene),
                unflushed,
                new DivergedState(scene, unflushed),
                new SlowUpdates(scene),
                new DormancyThrash(scene),
                new AlwaysRelevantCost(scene));
    }

    public EventSink sink() {
        return analyzer.sink();
    }

    /** No finding suggests a rate, since only a further replay can tell which is enough. */
    public Diagnosis result() {
        return diagnose(analyzer.result());
    }

    /** If saturation did harm, this plays {@code sameMatch} a few more times to find a rate that is enough. */
    public Diagnosis result(EventSource sameMatch) {
        return diagnose(analyzer.result().withProvenRates(sameMatch));
    }

    private Diagnosis diagnose(Analysis analysis) {
        List<Draft> found = new ArrayList<>();
        checks.forEach(check -> check.find(analysis, found));
        return new Diagnosis(
                analysis,
                found.stream()
                        .sorted(Draft.MOST_HARMFUL_FIRST)
                        .map(draft -> draft.seenIn(analysis.sample())
                                .finish(analysis.run().window()))
                        .toList(),
                uncheckedIn(analysis.match().session()));
    }

    private List<String> uncheckedIn(Session session) {
        Map<Fact, Set<Problem>> byFact = new EnumMap<>(Fact.class);
        for (ProblemCheck check : checks) {
            check.needs().forEach((problem, fact) -> {
                if (fact.isLackingIn(session)) {
                    byFact.computeIfAbsent(fact, any -> EnumSet.noneOf(Problem.class))
                            .add(problem);
                }
            });
        }
        if (!skipped.isEmpty()) {
            byFact.put(Fact.EVERY_CONNECTION, skipped);
        }
        return byFact.entrySet().stream()
                .map(entry -> entry.getKey().sentenceFor(entry.getValue()))
                .toList();
    }

    @Override
    public void close() {
        analyzer.close();
    }
}
