package dev.repscope.traffic;

import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import java.util.List;

/**
 * One RPC call on the server.
 *
 * @param number counts the match's calls
 * @param bits the size of its parameters
 * @param refs the actors that its parameters refer to
 */
public record Call(
        long number, Actor actor, ActorType.Rpc rpc, int bits, List<Actor> refs, long tick, double seconds) {}
