package dev.repscope.replication.plain;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The changes that evaluations have found, kept from the snapshot until every connection has had its turn (Z53). */
final class Comparisons {
    private record Change(Actor actor, Property property) {}

    private final Map<Change, Set<Channel>> finders = new HashMap<>();

    void found(Channel channel, Property property) {
        channel.changed.add(property);
        finders.computeIfAbsent(new Change(channel.actor, property), any -> new HashSet<>())
                .add(channel);
    }

    /** Refreshes the snapshot, and tells each channel that did not find the change for itself. */
    void share(Run run) {
        finders.forEach((change, alreadyKnow) -> {
            change.property().refreshSnapshot();
            for (Connection connection : run.connections) {
                Channel channel = connection.channels.get(change.actor());
                if (channel != null && !alreadyKnow.contains(channel)) {
                    channel.changed.add(change.property());
                }
            }
        });
    }
}
