package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.PerSecond;
import dev.repscope.analysis.Sighting;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.RelevancyRule;
import dev.repscope.traffic.ServerView;
import dev.repscope.traffic.Verdict;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import it.unimi.dsi.fastutil.ints.Int2ObjectAVLTreeMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectSortedMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;

/** Clients that keep a placed or dormant actor while it is irrelevant to them, and so miss its changes (X9, D11). */
final class DivergedState implements ProblemCheck {
    private static final double STALE_SECONDS = 1;

    /** A large match changes too many actors to look at them all every second, so they take turns. */
    private static final int ACTORS_PER_SWEEP = 40;

    private record Case(
            Sighting where,
            String property,
            double sinceSeconds,
            double distanceCm,
            boolean inRange,
            Verdict verdict,
            List<Client> clients) {
        static final Comparator<Case> BY_HARM = Comparator.comparing(Case::inRange)
                .thenComparingDouble(each -> each.where().seconds() - each.sinceSeconds());
    }

    private final UnflushedChanges unflushed;
    private final Int2ObjectSortedMap<Actor> changedByIndex = new Int2ObjectAVLTreeMap<>();
    private final ActorSet changed = new ActorSet();
    private final ActorSet diverged = new ActorSet();
    private final Cases<ActorType, Case> actorsByClass = new Cases<>(Case.BY_HARM);
    private final Scene scene;
    private int nextIndex;
    private int sweptSecond;

    DivergedState(Scene scene, UnflushedChanges unflushed) {
        this.scene = scene;
        this.unflushed = unflushed;
    }

    @Override
    public void changed(Actor actor, PropertyState property) {
        if ((actor.isPlaced() || actor.dormancy().isDormantState()) && changed.add(actor)) {
            changedByIndex.put(actor.index(), actor);
        }
    }

    @Override
    public void destroying(Actor actor) {
        changedByIndex.remove(actor.index());
    }

    @Override
    public void tickEnded() {
        int second = PerSecond.secondOf(scene.seconds());
        if (second > sweptSecond && scene.isCounting()) {
            sweptSecond = second;
            // A stream would count the whole tail first.
            List<Actor> next = new ArrayList<>();
            Iterator<Actor> waiting = changedByIndex.tailMap(nextIndex).values().iterator();
            while (waiting.hasNext() && next.size() < ACTORS_PER_SWEEP) {
                next.add(waiting.next());
            }
            nextIndex = next.size() < ACTORS_PER_SWEEP
                    ? 0
                    : next.get(next.size() - 1).index() + 1;
            next.forEach(this::examine);
        }
    }

    @Override
    public void ending() {
        if (scene.isCounting()) {
            changedByIndex.values().forEach(this::examine);
        }
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        actorsByClass.forEach((type, actors, example) -> found.add(draft(analysis, type, actors, example)));
    }

    private static Draft draft(Analysis analysis, ActorType type, long actors, Case example) {
        Sighting where = example.where();
        return new Draft(
                        Problem.DIVERGED_STATE,
                        example.inRange() ? Severity.WARNING : Severity.NOTE,
                        type,
                        "Clients kept old values of at least " + Units.count(actors, "actor") + " of " + type)
                .harm((double) actors)
                .evidence("At " + Units.moment(where.seconds()) + ", " + Phrases.some(example.clients())
                        + " held an old value of " + example.property() + " of " + where.actor() + ".")
                .evidence(where.client() + " had held it since " + Units.moment(example.sinceSeconds()) + ", and was "
                        + Units.metres(example.distanceCm()) + " away. " + whyIrrelevant(example))
                .advice("A client keeps a placed or dormant actor as it last saw it. " + adviceFor(example.verdict()))
                .whyAt(new Sighting(where.actor(), null, where.seconds()), "--property", example.property())
                .assuming(analysis.match().assumesClassSettings(), "the relevancy settings of " + type);
    }

    private static String whyIrrelevant(Case example) {
        Verdict verdict = example.verdict();
        String subject = verdict.decider() == example.where().actor()
                ? "It"
                : "It takes the relevancy of " + verdict.decider() + ", which";
        if (verdict.isCulled()) {
            return subject + " was beyond the cull distance of " + Units.metres(verdict.cullDistanceCm())
                    + ", and catches up on coming into range.";
        }
        if (verdict.rule() == RelevancyRule.ONLY_RELEVANT_TO_OWNER) {
            return subject + " is bOnlyRelevantToOwner, and this player does not own it.";
        }
        return example.inRange()
                ? "It was within the cull distance, but not relevant, so the player could see the difference."
                : "It was not relevant.";
    }

    private static String adviceFor(Verdict verdict) {
        return switch (verdict.rule()) {
            case BEYOND_CULL_DISTANCE ->
                "If this one can be seen from afar, raise the cull distance of "
                        + verdict.decider().type() + ", or set bAlwaysRelevant with dormancy.";
            case HIDDEN_WITHOUT_COLLISION ->
                "Hiding one and turning off its collision makes it irrelevant before that change is sent: set"
                        + " bAlwaysRelevant on it, or keep its collision.";
            case ONLY_RELEVANT_TO_OWNER -> "If other players can see this one, clear bOnlyRelevantToOwner.";
            default ->
                "Keep it relevant for as long as players can see it. The command below names the rule that decided.";
        };
    }

    private void examine(Actor actor) {
        ServerView server = scene.server();
        if (actor.isTornOff() || !actor.isReplicated() || unflushed.isWaiting(actor)) {
            return;
        }
        List<Connection> cutOff = scene.connections().stream()
                .filter(connection ->
                        connection.isReady() && !server.explanations().isRelevant(actor, connection))
                .toList();
        for (PropertyState property : server.propertiesOf(actor)) {
            examine(actor, property, cutOff, server.clock().seconds());
        }
    }

    private void examine(Actor actor, PropertyState property, List<Connection> cutOff, double nowSeconds) {
        List<Client> clients = new ArrayList<>();
        for (Connection connection : cutOff) {
            double sinceSeconds = Copies.staleSinceSeconds(actor, property, connection);
            Channel channel = connection.channelOf(actor);
            boolean inGrace =
                    channel != null && channel.isOpen() && channel.lastUpdateSeconds() > nowSeconds - STALE_SECONDS;
            double distanceCm = connection.distanceCmTo(actor);
            if (nowSeconds - sinceSeconds >= STALE_SECONDS && !inGrace && !Double.isNaN(distanceCm)) {
                clients.add(connection.client());
                boolean inRange = distanceCm < scene.cullDistanceCm(actor)
                        && !actor.traits().onlyRelevantToOwner();
                Sighting where = new Sighting(actor, connection.client(), nowSeconds);
                Case next = new Case(
                        where,
                        property.property().name(),
                        sinceSeconds,
                        distanceCm,
                        inRange,
                        scene.verdictOn(actor, connection),
                        clients);
                actorsByClass.add(actor.type(), diverged.add(actor) ? 1 : 0, next);
            }
        }
    }
}
