package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Sighting;
import dev.repscope.event.Dormancy;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Properties that changed while their actor was dormant, with no flush before them (D10). */
final class UnflushedChanges implements ProblemCheck {
    /** A flush this soon after the change was meant for it, and came in the wrong order. */
    private static final double PROMPT_SECONDS = 1;

    private static final String ADVICE =
            "Call FlushNetDormancy or ForceNetUpdate before changing a replicated property of a dormant actor.";

    private record Change(Actor actor, PropertyState property, double seconds, Set<Client> clients) {}

    private record Held(Change change, boolean flushedInTheEnd) {}

    private final Map<Actor, Change> waiting = new LinkedHashMap<>();
    private final ActorSet counted = new ActorSet();
    private final Cases<ActorType, Held> byClass = new Cases<>();
    private final ActorSet countedMisordered = new ActorSet();
    private final Cases<ActorType, Change> misordered = new Cases<>();
    private final Scene scene;

    UnflushedChanges(Scene scene) {
        this.scene = scene;
    }

    @Override
    public Map<Problem, Fact> needs() {
        return Map.of(Problem.UNFLUSHED_CHANGE, Fact.FLUSHES);
    }

    @Override
    public void changed(Actor actor, PropertyState property) {
        if (!actor.dormancy().isDormantState() || !scene.isCounting()) {
            return;
        }
        boolean asleep =
                scene.rules().dormantConnections(actor) > 0 || isInHysteresis(actor) || actor.isInitiallyDormant();
        if (asleep && actor.isReplicated() && !waiting.containsKey(actor)) {
            Change change = new Change(actor, property, scene.seconds(), new LinkedHashSet<>());
            waiting.put(actor, change);
            noteStaleClients(change, scene.connections());
        }
    }

    @Override
    public void flushed(Actor actor) {
        settle(actor, true);
    }

    @Override
    public void destroying(Actor actor) {
        settle(actor, false);
    }

    @Override
    public void ending() {
        waiting.values().forEach(change -> count(change, false, scene.connections()));
    }

    boolean isWaiting(Actor actor) {
        return waiting.containsKey(actor);
    }

    /** Its channel is still open then, and already takes no updates (D6). */
    private boolean isInHysteresis(Actor actor) {
        return scene.server().settings().dormancyHysteresisSeconds() > 0
                && scene.connections().stream()
                        .map(connection -> connection.channelOf(actor))
                        .anyMatch(channel -> channel != null && channel.dormancyStage() == Channel.DormancyStage.READY);
    }

    private void settle(Actor actor, boolean flushed) {
        Change change = waiting.remove(actor);
        if (change == null) {
            return;
        }
        if (Time.exceeds(scene.seconds() - change.seconds(), PROMPT_SECONDS)) {
            count(change, flushed, scene.connections());
        } else if (flushed && !change.clients().isEmpty() && !scene.isReplay()) {
            misordered.add(actor.type(), countedMisordered.add(actor) ? 1 : 0, change);
        }
    }

    @Override
    public boolean awaitsReplication() {
        return !waiting.isEmpty();
    }

    @Override
    public void find(Analysis analysis, List<Draft> found) {
        misordered.forEach((type, actors, first) -> found.add(new Draft(
                        Problem.UNFLUSHED_CHANGE,
                        Severity.WARNING,
                        type,
                        Units.count(actors, "actor") + " of " + type + " changed before the flush")
                .harm((double) actors)
                .evidence(first.property().property().name() + " of " + first.actor() + " changed at "
                        + Units.moment(first.seconds()) + ", while it was dormant for " + Phrases.some(first.clients())
                        + ", and the flush came after.")
                .evidence("The model sends the value at the wake, but the engine may lose it.")
                .advice(ADVICE)
                .suggest(type + ":FlushOnChange=true")
                .why(first.actor(), first.clients().iterator().next())));
        boolean flushes = analysis.settings().dormancyEnabled();
        byClass.forEach((type, actors, tally) -> {
            Change first = tally.change();
            String property = first.property().property().name();
            found.add(new Draft(
                            Problem.UNFLUSHED_CHANGE,
                            Severity.WARNING,
                            type,
                            Units.count(actors, "actor") + " of " + type + " changed while dormant, with no flush")
                    .harm((double) actors)
                    .evidence(property + " of " + first.actor() + " changed at " + Units.moment(first.seconds())
                            + ", and was "
                            + (tally.flushedInTheEnd() ? "held back until a later flush from " : "never sent to ")
                            + Phrases.some(first.clients()) + ".")
                    .advice(
                            flushes
                                    ? ADVICE
                                    : "With net.DormancyEnable=0 no flush ends DORM_Initial. Keep the class awake.")
                    .suggest(type + (flushes ? ":FlushOnChange=true" : ":NetDormancy=DORM_Awake"))
                    .whyAt(new Sighting(first.actor(), null, first.seconds()), "--property", property)
                    .assuming(analysis.match().assumesClassSettings(), "the game's flushes"));
        });
    }

    private void count(Change change, boolean flushed, List<Connection> connections) {
        // An RPC may have carried the value to some since, and others may have joined.
        connections.forEach(connection -> change.clients().remove(connection.client()));
        noteStaleClients(change, connections);
        if (!change.clients().isEmpty()) {
            Actor actor = change.actor();
            byClass.add(actor.type(), counted.add(actor) ? 1 : 0, new Held(change, flushed));
        }
    }

    private static void noteStaleClients(Change change, List<Connection> connections) {
        for (Connection connection : connections) {
            Channel channel = connection.channelOf(change.actor());
            boolean keptUp = channel != null
                    && channel.isOpen()
                    && !channel.isAsleep()
                    && change.actor().dormancy() != Dormancy.INITIAL;
            if (!keptUp && !Double.isNaN(Copies.staleSinceSeconds(change.actor(), change.property(), connection))) {
                change.clients().add(connection.client());
            }
        }
    }
}
