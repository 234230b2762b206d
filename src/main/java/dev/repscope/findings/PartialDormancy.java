package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Sighting;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Explanations;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Actors that want to sleep and stay active, because some connection has never had them or has been woken (D2, D7). */
final class PartialDormancy implements ProblemCheck {
    private static final int MANY_ACTORS = 20;
    private static final double FIRST_CENSUS_SECONDS = 5;

    /**
     * One class at one moment.
     *
     * @param stuck those that a connection out of range keeps active
     * @param heldOutOfRange the most that one client, {@code holder}, holds beyond their cull distance
     */
    private record Count(Sighting example, int actors, long asleep, int stuck, Client holder, long heldOutOfRange) {}

    private List<Count> census = List.of();
    private int mostConnections;
    private double nextCensusSeconds = Double.NaN;
    private final Scene scene;

    PartialDormancy(Scene scene) {
        this.scene = scene;
    }

    @Override
    public Map<Problem, Fact> needs() {
        return Map.of(Problem.PARTIAL_DORMANCY, Fact.CLASS_SETTINGS);
    }

    /** The end may find the players gone, so it counts on the way too, ever more rarely. */
    @Override
    public void tickEnded() {
        if (!scene.isCounting()) {
            return;
        }
        if (Double.isNaN(nextCensusSeconds)) {
            nextCensusSeconds = scene.seconds() + FIRST_CENSUS_SECONDS;
        }
        if (scene.seconds() >= nextCensusSeconds || !scene.counts(scene.seconds() + scene.tickSeconds())) {
            nextCensusSeconds = 2 * scene.seconds();
            takeCensus();
        }
    }

    @Override
    public void ending() {
        if (scene.isCounting()) {
            takeCensus();
        }
    }

    @Override
    public Optional<Problem> needsEveryConnection() {
        return Optional.of(Problem.PARTIAL_DORMANCY);
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        for (Count count : census) {
            ActorType type = count.example().actor().type();
            double perSecond = Stats.considerationsPerSecond(analysis, Stats.of(analysis, type));
            if (perSecond >= DormancyCandidates.MANY_CONSIDERATIONS_PER_SECOND
                    && DormancyCandidates.isScheduleKnown(analysis, type)) {
                found.add(draft(type, count, perSecond));
            }
        }
    }

    private void takeCensus() {
        List<Connection> ready =
                scene.connections().stream().filter(Connection::isReady).toList();
        mostConnections = Math.max(mostConnections, ready.size());
        if (2 * ready.size() > mostConnections) {
            census = scene.server().actors().stream()
                    .filter(this::wantsToSleep)
                    .collect(Collectors.groupingBy(Actor::type, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .flatMap(actors -> count(actors, ready).stream())
                    .toList();
        }
    }

    private boolean wantsToSleep(Actor actor) {
        Explanations.Status status = scene.rules().statusOf(actor);
        return actor.dormancy().isDormantState()
                && scene.rules().canSleep(actor)
                && (status == Explanations.Status.ACTIVE || status == Explanations.Status.DORMANT_ON_EVERY_CONNECTION);
    }

    private Optional<Count> count(List<Actor> actors, List<Connection> ready) {
        List<Actor> active = actors.stream()
                .filter(actor -> scene.rules().statusOf(actor) == Explanations.Status.ACTIVE)
                .toList();
        List<Sighting> stuck = active.stream()
                .flatMap(actor -> ready.stream()
                        .filter(connection -> keepsActive(connection, actor))
                        .findFirst()
                        .map(connection -> new Sighting(actor, connection.client(), scene.seconds()))
                        .stream())
                .toList();
        if (stuck.size() < MANY_ACTORS || 2 * stuck.size() < actors.size()) {
            return Optional.empty();
        }
        return ready.stream()
                .map(connection -> new Count(
                        stuck.get(0),
                        actors.size(),
                        actors.size() - active.size(),
                        stuck.size(),
                        connection.client(),
                        actors.stream()
                                .filter(actor -> isDormantOn(connection, actor)
                                        && connection.distanceCmTo(actor) >= scene.cullDistanceCm(actor))
                                .count()))
                .max(Comparator.comparingLong(Count::heldOutOfRange));
    }

    private boolean keepsActive(Connection connection, Actor actor) {
        return !isDormantOn(connection, actor)
                && !(connection.client().hasLevelOf(actor) && scene.rules().isRelevant(actor, connection));
    }

    private static boolean isDormantOn(Connection connection, Actor actor) {
        Channel channel = connection.channelOf(actor);
        return channel != null && channel.dormancyStage() == Channel.DormancyStage.DORMANT;
    }

    private static Draft draft(ActorType type, Count count, double perSecond) {
        Sighting example = count.example();
        Draft draft = new Draft(
                        Problem.PARTIAL_DORMANCY,
                        Severity.WARNING,
                        type,
                        Units.count(count.asleep()) + " of " + Units.count(count.actors(), "dormant actor") + " of "
                                + type + " slept for everyone, so the class was still considered "
                                + Units.number(perSecond) + " times a second")
                .harm(perSecond)
                .evidence("At " + Units.moment(example.seconds()) + ", " + Units.count(count.stuck())
                        + " were kept active by a connection out of range, such as " + example.actor() + " by "
                        + example.client() + ".")
                .advice(
                        "An actor leaves the consider list only when it is dormant on every connection, and it cannot fall asleep where it is not relevant. Lower its NetUpdateFrequency and call ForceNetUpdate after a change, or place it in the map as DORM_Initial.");
        if (count.heldOutOfRange() > 0) {
            draft.evidence(count.holder() + " held " + Units.count(count.heldOutOfRange())
                    + " of them out of range: a client keeps a dormant actor at any distance.");
        }
        if (perSecond > 2.0 * count.stuck()) {
            draft.suggest(type + ":NetUpdateFrequency=1");
        }
        return draft.whyAt(example);
    }
}
