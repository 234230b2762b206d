package dev.repscope.explain.trace;

import static java.util.Objects.requireNonNull;

import dev.repscope.explain.facts.Cause;
import dev.repscope.explain.facts.ClientCopy;
import dev.repscope.explain.facts.History;
import dev.repscope.explain.facts.PairEvent;
import dev.repscope.explain.facts.PairEvent.Kind;
import dev.repscope.explain.facts.RelevancyCheck;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Connection;
import dev.repscope.traffic.ServerView;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Times the waits for actors that a client is told of and does not have: a base, or one named in a property or a call. */
final class ReferenceTracker {
    private record Need(Cause.Reference reference, List<String> names, Actor target) {}

    private record Wait(double sinceSeconds, RelevancyCheck relevancy, long updatesBefore) {}

    private final ServerView server;
    private final Connection connection;
    private final History history;
    private final Map<Need, Wait> waits = new LinkedHashMap<>();
    private long updates;

    ReferenceTracker(ServerView server, Connection connection, History history) {
        this.server = server;
        this.connection = connection;
        this.history = history;
    }

    void delivered(Call call) {
        call.refs()
                .forEach(target ->
                        await(new Need(Cause.Reference.CALL, List.of(call.rpc().name()), target)));
    }

    /** Returns the waits that go on. */
    List<PairEvent> endTick(Actor actor, ClientCopy copy, int newUpdates) {
        List<Need> needs = copy.exists() && !actor.isDestroyed() ? needs(actor, copy) : List.of();
        needs.forEach(this::await);
        updates += newUpdates;
        end(need -> need.target.isDestroyed()
                || connection.holds(need.target)
                || (need.reference != Cause.Reference.CALL && !needs.contains(need)));
        return waits.keySet().stream().map(this::eventOf).toList();
    }

    void finish() {
        end(need -> true);
    }

    private List<Need> needs(Actor actor, ClientCopy copy) {
        List<Need> needs = new ArrayList<>();
        Actor base = actor.parent();
        if (base != null && !copy.focused()) {
            needs.add(new Need(Cause.Reference.BASE, List.of(), base));
        }
        for (ClientCopy.Value value : copy.values()) {
            for (Actor target : value.isStale() ? List.<Actor>of() : server.refsOf(actor, value.property())) {
                needs.add(new Need(Cause.Reference.PROPERTY, List.of(value.name()), target));
            }
        }
        return needs;
    }

    private void await(Need need) {
        if (!need.target.isDestroyed() && !connection.holds(need.target) && !waits.containsKey(need)) {
            RelevancyCheck relevancy = RelevancyCheck.of(server.explanations(), need.target, connection.client());
            waits.put(need, new Wait(server.clock().seconds(), relevancy, updates));
        }
    }

    private void end(Predicate<Need> over) {
        for (Need need : waits.keySet().stream().filter(over).toList()) {
            history.add(eventOf(need));
            waits.remove(need);
        }
    }

    private PairEvent eventOf(Need need) {
        Wait wait = requireNonNull(waits.get(need));
        boolean arrived = !need.target.isDestroyed() && connection.isOpen() && connection.holds(need.target);
        Cause cause =
                new Cause.Unmapped(need.reference, need.target, wait.relevancy, updates - wait.updatesBefore, arrived);
        return new PairEvent(
                Kind.ARRIVAL_ORDER, wait.sinceSeconds, server.clock().since(wait.sinceSeconds), need.names, cause);
    }
}
