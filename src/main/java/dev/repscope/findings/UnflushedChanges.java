package dev.repscope.findings;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Sighting;
import dev.repscope.event.Dormancy;
import dev.repscope.text.Units;
import dev.repscope.traffic.Channel;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.Explanations;
import dev.repscope.traffic.PropertyState;
import dev.repscope.traffic.Time;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.Client;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Properties that changed while their actor was dormant, with no flush to send them (D10). */
final class UnflushedChanges {
    /** A flush this soon after the change only came in the wrong order. */
    private static final double PROMPT_SECONDS = 1;

    private record Change(Actor actor, PropertyState property, double seconds, Set<Client> clients) {}

    private record Tally(Set<Actor> actors, Change first, boolean flushedInTheEnd) {}

    private final Map<Actor, Change> waiting = new LinkedHashMap<>();
    private final Map<ActorType, Tally> byClass = new LinkedHashMap<>();

    void changed(
            Actor actor, PropertyState property, Explanations rules, double nowSeconds, List<Connection> connections) {
        boolean asleep =
                rules.dormantConnections(actor) > 0 || (actor.isPlaced() && actor.dormancy() == Dormancy.INITIAL);
        if (asleep && actor.isReplicated() && !waiting.containsKey(actor)) {
            Change change = new Change(actor, property, nowSeconds, new LinkedHashSet<>());
            waiting.put(actor, change);
            noteStaleClients(change, connections);
        }
    }

    boolean isWaiting(Actor actor) {
        return waiting.containsKey(actor);
    }

    /** The actor was flushed or is being destroyed, so the change waits no longer. */
    void settle(Actor actor, boolean flushed, double nowSeconds, List<Connection> connections) {
        Change change = waiting.remove(actor);
        if (change != null && Time.exceeds(nowSeconds - change.seconds(), PROMPT_SECONDS)) {
            count(change, flushed, connections);
        }
    }

    void matchEnding(List<Connection> connections) {
        waiting.values().forEach(change -> count(change, false, connections));
    }

    void find(Analysis analysis, List<Draft> found) {
        byClass.forEach((type, tally) -> {
            Change first = tally.first();
            String property = first.property().property().name();
            found.add(new Draft(
                            Problem.UNFLUSHED_CHANGE,
                            Severity.WARNING,
                            type,
                            Units.count(tally.actors().size(), "actor") + " of " + type
                                    + " changed while dormant, with no flush")
                    .harm(tally.actors().size())
                    .evidence(property + " of " + first.actor() + " changed at " + Units.moment(first.seconds())
                            + ", and was "
                            + (tally.flushedInTheEnd() ? "held back until a later flush from " : "never sent to ")
                            + Phrases.some(first.clients()) + ".")
                    .advice(
                            "Call FlushNetDormancy or ForceNetUpdate before changing a replicated property of a dormant actor.")
                    .suggest(type + ":FlushOnChange=true")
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
            byClass.computeIfAbsent(actor.type(), type -> new Tally(new HashSet<>(), change, flushed))
                    .actors()
                    .add(actor);
        }
    }

    private static void noteStaleClients(Change change, List<Connection> connections) {
        for (Connection connection : connections) {
            Channel channel = connection.channelOf(change.actor());
            boolean keptUp =
                    channel != null && channel.isOpen() && change.actor().dormancy() != Dormancy.INITIAL;
            if (!keptUp && !Double.isNaN(Copies.staleSinceSeconds(change.actor(), change.property(), connection))) {
                change.clients().add(connection.client());
            }
        }
    }
}
