package dev.repscope.whatif;

import dev.repscope.analysis.ByClass;
import dev.repscope.replication.Connection;
import dev.repscope.replication.ConnectionObserver;
import dev.repscope.replication.ConsiderList;
import dev.repscope.replication.MatchObserver;
import dev.repscope.replication.NetActor;
import dev.repscope.world.ActorType;

/** Notes how the game uses each class. */
final class Census implements MatchObserver {
    private final ByClass<ClassUse> uses = new ByClass<>(type -> new ClassUse());

    ClassUse of(ActorType type) {
        return uses.of(type);
    }

    @Override
    public ConnectionObserver connected(Connection connection) {
        return ConnectionObserver.NONE;
    }

    @Override
    public void spawned(NetActor actor) {
        of(actor.actor().type()).addActor(actor.actor());
    }

    @Override
    public void considered(ConsiderList actors) {
        for (int place = 0; place < actors.size(); place++) {
            of(actors.typeAt(place)).see(actors.actorAt(place));
        }
    }
}
