package dev.repscope.analysis.experience;

import dev.repscope.traffic.Explanations;
import dev.repscope.world.Actor;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** The changed actors that a client may keep with no update to come. Looking at every pair would cost too much. */
final class StaleSuspects {
    private final Set<Actor> flushedInTick = new HashSet<>();

    /** These stay suspect, since a player may come near them at any time. */
    private final Set<Actor> unflushed = new LinkedHashSet<>();

    private Set<Actor> changedSinceLook = new LinkedHashSet<>();
    private Set<Actor> changedBefore = new LinkedHashSet<>();

    void changed(Actor actor, Explanations rules) {
        boolean dormant = actor.dormancy().isDormantState();
        if (dormant && !flushedInTick.contains(actor)) {
            unflushed.add(actor);
        }
        if (dormant
                || actor.isPlaced()
                || actor.isTornOff()
                || actor.traits().temporary()
                || !actor.isReplicated()
                || rules.mayGoWithoutUpdates(actor)) {
            changedSinceLook.add(actor);
        }
    }

    void flushed(Actor actor) {
        flushedInTick.add(actor);
        unflushed.remove(actor);
    }

    void destroying(Actor actor) {
        unflushed.remove(actor);
    }

    void tickEnded() {
        flushedInTick.clear();
    }

    /** Those whose change is at least one look old, and so has had time to arrive. */
    Collection<Actor> next() {
        Set<Actor> due = changedBefore;
        due.addAll(unflushed);
        changedBefore = changedSinceLook;
        changedSinceLook = new LinkedHashSet<>();
        return due;
    }
}
