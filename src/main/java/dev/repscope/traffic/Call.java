package dev.repscope.traffic;

import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;

/** One RPC call on the server; {@code number} counts the match's calls and {@code bits} is the size of its parameters. */
public record Call(long number, Actor actor, ActorType.Rpc rpc, int bits, long tick, double seconds) {}
