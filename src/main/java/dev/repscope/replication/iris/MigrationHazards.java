package dev.repscope.replication.iris;

import dev.repscope.event.RpcKind;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.replication.system.Relevancy;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Hazard;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.world.Actor;
import dev.repscope.world.Traits;
import java.util.ArrayList;
import java.util.List;

/** What befalls one connection and would not under the default driver. A turn may add to it, and it is told later. */
final class MigrationHazards {
    private record Befallen(Hazard hazard, Actor actor) {}

    private final NetConnection connection;
    private final Relevancy defaultRelevancy;
    private final MatchObserver observer;
    private final List<Befallen> untold = new ArrayList<>();

    MigrationHazards(NetConnection connection, Relevancy defaultRelevancy, MatchObserver observer) {
        this.connection = connection;
        this.defaultRelevancy = defaultRelevancy;
        this.observer = observer;
    }

    void add(Hazard hazard, Actor actor) {
        untold.add(new Befallen(hazard, actor));
    }

    /** A multicast that the default driver would not have sent either is no loss. */
    void outOfScope(Call call) {
        if (call.rpc().reliable()
                && (call.rpc().kind() == RpcKind.CLIENT
                        || defaultRelevancy.isRelevant(call.actor(), connection.primaryViewer()))) {
            add(Hazard.RELIABLE_RPC_LOST, call.actor());
        }
    }

    void created(ReplicationInfo pair) {
        Traits traits = pair.traits();
        boolean restricted = traits.hidden() || traits.onlyRelevantToOwner() || traits.usesOwnerRelevancy();
        if (restricted
                && !pair.isAbsent()
                && !pair.is(ReplicationInfo.LEAKED)
                && !defaultRelevancy.isRelevant(pair.actor(), connection)) {
            pair.set(ReplicationInfo.LEAKED, true);
            add(Hazard.SENT_TO_EVERYONE, pair.actor());
        }
    }

    /** Never called during turns. */
    void tell() {
        untold.forEach(each -> observer.hazard(each.hazard(), each.actor()));
        untold.clear();
    }
}
