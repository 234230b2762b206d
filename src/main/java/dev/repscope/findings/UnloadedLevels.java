package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.PerSecond;
import dev.repscope.analysis.Sighting;
import dev.repscope.event.Names;
import dev.repscope.event.RpcKind;
import dev.repscope.text.Units;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ConnectionObserver;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.Miss;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Actors and calls that were relevant to a client, and kept from it because it lacked their level (G1, Z20, M11). */
final class UnloadedLevels implements ProblemCheck {
    private static final double LONG_SECONDS = 5;

    /** A level that does arrive may take this long to load. */
    private static final double LOADING_SECONDS = 10;

    /** Farther off, a streaming range that is shorter than a cull distance explains it. */
    private static final double CLOSE_CM = 5000;

    /** A time for which one client went without a level that held something relevant to it. */
    private record Gap(Sighting start, double lastSeconds, double distanceCm, double closeSeconds) {
        double seconds() {
            return lastSeconds - start.seconds();
        }
    }

    /** A level that has held a replicated actor. */
    private static final class Level {
        final String name;
        final Map<Connection, Gap> gaps = new LinkedHashMap<>();
        int actorsKept;
        int longGaps;

        @Nullable
        Gap worst;

        long reliableCalls;

        @Nullable
        Sighting firstCall;

        boolean hurts;

        Level(String name) {
            this.name = name;
        }

        double harm() {
            return worst == null ? 0 : worst.seconds() + worst.closeSeconds();
        }
    }

    private final Map<String, Level> levels = new LinkedHashMap<>();
    private final Set<Level> inhabited = new LinkedHashSet<>();
    private final Map<String, String> loadedNames = new LinkedHashMap<>();
    private final ActorSet kept = new ActorSet();
    private int sweptSecond = -1;
    private final Scene scene;

    UnloadedLevels(Scene scene) {
        this.scene = scene;
    }

    @Override
    public Map<Problem, Fact> needs() {
        return Map.of(Problem.LEVEL_NOT_LOADED, Fact.LEVELS);
    }

    @Override
    public void spawned(Actor actor) {
        if (actor.level() != null) {
            inhabited.add(levelOf(actor));
        }
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        return new ConnectionObserver() {
            @Override
            public void levelChanged(String name, boolean loaded) {
                if (loaded) {
                    loadedNames.putIfAbsent(Names.fold(name), name);
                    Level level = levels.get(Names.fold(name));
                    if (level != null) {
                        endGap(level, connection, LOADING_SECONDS);
                    }
                }
            }

            @Override
            public void rpcMissed(Call call, Miss reason) {
                if (reason == Miss.LEVEL_NOT_LOADED && call.rpc().reliable() && scene.isCounting()) {
                    boolean hurts = call.rpc().kind() == RpcKind.CLIENT || isClose(call.actor(), connection);
                    scene.afterTurns(
                            connection,
                            () -> missed(new Sighting(call.actor(), connection.client(), call.seconds()), hurts));
                }
            }

            @Override
            public void disconnected() {
                inhabited.forEach(level -> endGap(level, connection, LONG_SECONDS));
            }
        };
    }

    @Override
    public void tickEnded() {
        int second = PerSecond.secondOf(scene.seconds());
        if (second > sweptSecond && scene.isCounting()) {
            sweptSecond = second;
            sweep();
        }
    }

    @Override
    public void ending() {
        inhabited.forEach(level -> scene.connections().forEach(connection -> endGap(level, connection, LONG_SECONDS)));
    }

    @Override
    public Optional<Problem> needsEveryConnection() {
        return Optional.of(Problem.LEVEL_NOT_LOADED);
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        List<String> empty = loadedNames.entrySet().stream()
                .filter(entry -> !levels.containsKey(entry.getKey()))
                .map(Map.Entry::getValue)
                .toList();
        List<Level> minor = new ArrayList<>();
        for (Level level : levels.values()) {
            if (level.worst == null && level.firstCall == null) {
                continue;
            }
            if (level.hurts) {
                found.add(draft(level, Severity.WARNING, empty));
            } else {
                minor.add(level);
            }
        }
        // A streamed world has hundreds of these, and one note does for them all.
        minor.stream().max(Comparator.comparingDouble(Level::harm)).ifPresent(worst -> {
            Draft draft = draft(worst, Severity.NOTE, empty);
            List<String> others = minor.stream()
                    .filter(level -> level != worst)
                    .map(level -> level.name)
                    .toList();
            found.add(others.isEmpty() ? draft : draft.evidence("Likewise " + Phrases.some(others) + "."));
        });
    }

    private void sweep() {
        for (Iterator<Level> each = inhabited.iterator(); each.hasNext(); ) {
            Level level = each.next();
            Collection<Actor> all = scene.server().actorsIn(level.name);
            List<Actor> sendable = all.stream().filter(this::isSendable).toList();
            scene.connections().forEach(connection -> examine(level, sendable, connection));
            if (all.isEmpty()) {
                each.remove();
            }
        }
    }

    private boolean isSendable(Actor actor) {
        return actor.isReplicated()
                && !actor.isTornOff()
                && !actor.traits().playerController()
                && scene.rules().statusOf(actor) != Explanations.Status.INITIALLY_DORMANT;
    }

    private void examine(Level level, List<Actor> actors, Connection connection) {
        boolean lacking = !actors.isEmpty()
                && connection.isReady()
                && !connection.client().hasLevelOf(actors.get(0));
        List<Actor> wanted = lacking
                ? actors.stream()
                        .filter(actor -> scene.rules().isRelevant(actor, connection))
                        .toList()
                : List.of();
        if (wanted.isEmpty()) {
            endGap(level, connection, LONG_SECONDS);
            return;
        }
        double now = scene.seconds();
        Actor nearest = Collections.min(wanted, Comparator.comparingDouble(connection::distanceCmTo));
        double distanceCm = connection.distanceCmTo(nearest);
        Gap before = level.gaps.getOrDefault(
                connection, new Gap(new Sighting(nearest, connection.client(), now), now, distanceCm, 0));
        boolean close = wanted.stream().anyMatch(actor -> isClose(actor, connection));
        boolean nearer = distanceCm < before.distanceCm();
        Gap gap = new Gap(
                nearer
                        ? new Sighting(
                                nearest, connection.client(), before.start().seconds())
                        : before.start(),
                now,
                nearer ? distanceCm : before.distanceCm(),
                before.closeSeconds() + (close ? now - before.lastSeconds() : 0));
        level.gaps.put(connection, gap);
        if (Time.reaches(gap.seconds(), LONG_SECONDS)) {
            wanted.forEach(actor -> level.actorsKept += kept.add(actor) ? 1 : 0);
        }
    }

    /** An actor with no place, such as a game's manager, is as near to one player as to any. */
    private static boolean isClose(Actor actor, Connection connection) {
        return !(connection.distanceCmTo(actor) >= CLOSE_CM) || actor.owningClient() == connection.client();
    }

    private void endGap(Level level, Connection connection, double harmfulSeconds) {
        Gap gap = level.gaps.remove(connection);
        if (gap != null && Time.reaches(gap.seconds(), LONG_SECONDS)) {
            level.longGaps++;
            level.hurts |= Time.reaches(gap.closeSeconds(), harmfulSeconds);
            level.worst = gap.seconds() + gap.closeSeconds() > level.harm() ? gap : level.worst;
        }
    }

    private void missed(Sighting call, boolean hurts) {
        Level level = levelOf(call.actor());
        level.reliableCalls++;
        level.firstCall = level.firstCall != null ? level.firstCall : call;
        level.hurts |= hurts;
    }

    private Level levelOf(Actor actor) {
        String name = Objects.requireNonNull(actor.level());
        return levels.computeIfAbsent(Names.fold(name), folded -> new Level(name));
    }

    /** {@code empty} are the levels that were loaded and never held an actor. */
    private Draft draft(Level level, Severity severity, List<String> empty) {
        Gap gap = level.worst;
        Sighting example = gap != null ? gap.start() : Objects.requireNonNull(level.firstCall);
        List<String> lost = new ArrayList<>();
        if (gap != null) {
            lost.add(Units.count(level.actorsKept, "actor"));
        }
        if (level.reliableCalls > 0) {
            lost.add(Units.count(level.reliableCalls, "reliable call"));
        }
        boolean everLoaded = loadedNames.containsKey(Names.fold(level.name));
        Draft draft = new Draft(
                        Problem.LEVEL_NOT_LOADED,
                        severity,
                        example.actor().type(),
                        String.join(" and ", lost)
                                + (everLoaded
                                        ? " did not reach a client that lacked "
                                        : " reached nobody, because nobody loaded ")
                                + level.name)
                .harm(level.harm());
        if (gap != null) {
            draft.evidence(example.client() + " went without " + example.actor() + " for "
                    + Units.seconds(gap.seconds()) + " from " + Units.moment(example.seconds())
                    + ", though it was relevant"
                    + (Double.isNaN(gap.distanceCm()) ? "" : " and as near as " + Units.metres(gap.distanceCm()))
                    + (level.longGaps > 1 ? " (the worst of " + Units.count(level.longGaps) + ")." : "."));
        }
        Sighting call = level.firstCall;
        if (call != null) {
            draft.evidence(call.client() + " missed a reliable call on " + call.actor() + " at "
                    + Units.moment(call.seconds()) + ".");
        }
        if (!everLoaded && !empty.isEmpty()) {
            draft.evidence("The nearest name that was loaded instead, and holds no actor, is "
                    + Names.nearest(level.name, empty).get(0) + ".");
        }
        return draft.advice(
                        everLoaded && !example.actor().isPlaced()
                                ? "A spawned actor belongs to its owner's level, wherever it goes. Spawn one that roams into the persistent level, with OverrideLevel or with no owner."
                                : everLoaded
                                        ? "A client gets nothing from a level until it has reported it visible. Stream the level in sooner, or move what must always arrive to the persistent level."
                                        : "A client gets nothing from a level until it has reported it visible under the server's name for it. Load it on the clients too, and give a level instance the same name everywhere.")
                .why(example.actor(), example.client());
    }
}
