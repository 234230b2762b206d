package dev.repscope.replication;

import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;

/** One RPC call on the server; {@code bits} is the size of its parameters. */
public record Call(Actor actor, ActorType.Rpc rpc, int bits, long tick, double seconds) {}
