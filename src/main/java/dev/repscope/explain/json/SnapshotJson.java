package dev.repscope.explain.json;

import dev.repscope.event.Condition;
import dev.repscope.explain.facts.ClientCopy;
import dev.repscope.explain.facts.RelevancyCheck;
import dev.repscope.explain.facts.Snapshot;
import dev.repscope.explain.wording.Words;
import dev.repscope.traffic.PropertyState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The pair at one moment. */
record SnapshotJson(
        double seconds,
        long tick,
        String state,
        String copy,
        double staleSince,
        List<Held> properties,
        Tested relevancy) {
    static SnapshotJson of(Snapshot now) {
        ClientCopy copy = now.copy();
        List<Held> held = copy.exists() ? copy.values().stream().map(Held::of).toList() : List.of();
        return new SnapshotJson(
                now.seconds(),
                now.tick(),
                WhyJson.id(now.state()),
                Words.copy(now),
                copy.staleSinceSeconds(),
                held,
                Tested.of(now.relevancy()));
    }

    record Held(
            String name,
            boolean current,
            double valueSetAt,
            double staleSince,
            @Nullable String heldBackBy) {
        static Held of(ClientCopy.Value value) {
            PropertyState.Barrier barrier = value.barrier();
            Condition condition = barrier == null ? null : barrier.condition();
            String heldBackBy = barrier == null ? null : condition == null ? "inactive" : condition.engineName();
            return new Held(value.name(), !value.isStale(), value.setSeconds(), value.staleSinceSeconds(), heldBackBy);
        }
    }

    record Tested(
            boolean relevant, String rule, long decidedByActor, double distanceMetres, double cullDistanceMetres) {
        static Tested of(RelevancyCheck check) {
            return new Tested(
                    check.isRelevant(),
                    WhyJson.id(check.rule()),
                    check.decider().id(),
                    check.distanceCm() / 100,
                    check.cullDistanceCm() / 100);
        }
    }
}
