package dev.repscope.traffic;

import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.List;

/** The settings that would end a harm under one replication system, as assignments for {@code --set}. */
public interface Cures {
    /**
     * Why a change had to wait for its actor's turn.
     *
     * @param cause a clause, such as "NetUpdateFrequency is 1"
     * @param endedByForcing whether ForceNetUpdate would have spared it most of the wait
     * @param assignments to be tried together; none if no frequency was asked for
     */
    record SlowTurn(String cause, boolean endedByForcing, List<String> assignments) {}

    /** For a pair that has waited so long. The assignments give it {@code wantedHz} updates a second, unless that is 0. */
    SlowTurn forSlowTurn(Channel channel, double waitedSeconds, long wantedHz);

    /** What would keep this actor and its like on a client through an absence, all together; nothing if nothing can. */
    List<String> forAbsence(Actor actor, double absenceSeconds);

    /** What a class needs, besides the end of bAlwaysRelevant, to be sure that its distance decides. */
    List<String> forCullingByDistance(ActorType type);
}
