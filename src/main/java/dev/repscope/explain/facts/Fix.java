package dev.repscope.explain.facts;

import dev.repscope.world.Actor;
import java.util.List;

/**
 * The changes that would have let an actor through by some moment.
 *
 * @param actor the one asked about, or one that it needs, such as its base
 * @param proven whether a replay under the settings did let it through
 */
public record Fix(Actor actor, double seconds, List<String> advice, List<String> settings, boolean proven) {}
