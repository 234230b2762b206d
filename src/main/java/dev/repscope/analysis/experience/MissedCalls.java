package dev.repscope.analysis.experience;

import static dev.repscope.analysis.experience.Sentences.away;

import dev.repscope.analysis.MissedRpc;
import dev.repscope.analysis.PerSecond;
import dev.repscope.analysis.experience.Ranked.About;
import dev.repscope.analysis.experience.Ranked.Span;
import dev.repscope.text.Units;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Miss;
import dev.repscope.world.Actor;
import java.util.LinkedHashMap;
import java.util.Map;

/** One client's missed calls. Those of one function, actor and reason in one second of the match are one event. */
final class MissedCalls {
    private record Key(int actorIndex, int rpcIndex, Miss reason, int second) {}

    private static final class Burst {
        final Call first;
        final EventCause cause;
        final double distanceCm;
        double lastSeconds;
        int calls;

        Burst(Call first, EventCause cause, double distanceCm) {
            this.first = first;
            this.cause = cause;
            this.distanceCm = distanceCm;
        }
    }

    private final ConnectionScene scene;
    private final Map<Key, Burst> bursts = new LinkedHashMap<>();

    MissedCalls(ConnectionScene scene) {
        this.scene = scene;
    }

    void add(Call call, Miss reason) {
        Actor actor = call.actor();
        double distanceCm = scene.connection().distanceCmTo(actor);
        boolean outOfRange = MissedRpc.isRangeMiss(reason) || reason == Miss.LEVEL_NOT_LOADED;
        if (outOfRange && !scene.isInSight(actor, distanceCm)) {
            return;
        }
        Key key = new Key(actor.index(), call.rpc().index(), reason, PerSecond.secondOf(call.seconds()));
        Burst burst = bursts.get(key);
        if (burst == null) {
            burst = new Burst(call, causeOf(actor, reason, outOfRange), distanceCm);
            bursts.put(key, burst);
        }
        burst.calls++;
        burst.lastSeconds = Math.max(burst.lastSeconds, call.seconds());
    }

    /** Between two seconds. */
    void list() {
        bursts.forEach((key, burst) -> scene.events()
                .add(
                        burst.cause,
                        new Span(burst.first.seconds(), burst.lastSeconds, burst.first.seconds()),
                        new About(burst.first.actor(), burst.distanceCm, null, " " + key.rpcIndex + " " + key.reason),
                        1 + Math.log10(burst.calls),
                        () -> "called " + burst.first.rpc().name() + away(burst.distanceCm) + ", missed "
                                + Units.times(burst.calls) + " (" + key.reason.id() + "): "
                                + Sentences.reason(
                                        key.reason,
                                        scene.server().profile().words().channels())));
        bursts.clear();
    }

    private EventCause causeOf(Actor actor, Miss reason, boolean outOfRange) {
        Actor instigator = actor.instigator();
        if (instigator != null
                && instigator.owningClient() == scene.connection().client()) {
            // The player's own shot.
            return EventCause.CALL_LOST;
        }
        if (reason == Miss.NO_OWNING_CONNECTION) {
            return EventCause.CALL_FOR_NOBODY;
        }
        return outOfRange && !scene.connection().holds(actor) ? EventCause.CALL_OUT_OF_RANGE : EventCause.CALL_LOST;
    }
}
