package dev.repscope.replication.system;

import dev.repscope.event.RpcKind;
import dev.repscope.replication.link.NetConnection;
import dev.repscope.traffic.Call;
import dev.repscope.traffic.Hazard;
import dev.repscope.traffic.MatchObserver;
import dev.repscope.world.Actor;
import java.util.ArrayList;
import java.util.List;

/** What happens on one connection and would not under the default driver. A turn may add to it, and it is told later. */
public final class MigrationHazards {
    private record Case(Hazard hazard, Actor actor) {}

    private final NetConnection connection;
    private final Relevancy defaultRelevancy;
    private final MatchObserver observer;
    private final List<Case> untold = new ArrayList<>();

    public MigrationHazards(NetConnection connection, Relevancy defaultRelevancy, MatchObserver observer) {
        this.connection = connection;
        this.defaultRelevancy = defaultRelevancy;
        this.observer = observer;
    }

    public void add(Hazard hazard, Actor actor) {
        untold.add(new Case(hazard, actor));
    }

    /** A multicast that the default driver would not have sent either is no loss. */
    public void outOfScope(Call call) {
        if (call.rpc().reliable()
                && (call.rpc().kind() == RpcKind.CLIENT
                        || defaultRelevancy.isRelevant(call.actor(), connection.primaryViewer()))) {
            add(Hazard.RELIABLE_RPC_LOST, call.actor());
        }
    }

    /** Whether sending the actor here is {@link Hazard#SENT_TO_EVERYONE}. */
    public boolean isExposedBySending(Actor actor) {
        return defaultRelevancy.isRestricted(actor) && !defaultRelevancy.isRelevant(actor, connection);
    }

    /** Never called during turns. */
    public void tell() {
        untold.forEach(each -> observer.hazard(each.hazard(), each.actor()));
        untold.clear();
    }
}
