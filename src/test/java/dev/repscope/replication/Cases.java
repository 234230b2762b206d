package dev.repscope.replication;

import static dev.repscope.event.GameOverride.Edit.keep;
import static dev.repscope.testing.Fields.frequency;

import dev.repscope.event.ActorFields;
import dev.repscope.event.GameOverride;
import dev.repscope.event.GameOverride.Edit;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.util.stream.LongStream;

/** The setting of the worked cases: {@link Match#exact}, with connection A ready long before tick 0. */
final class Cases {
    static final long A = 1;
    static final long B = 2;
    static final long CONTROLLER_A = 101;
    static final long CONTROLLER_B = 102;
    static final long THING = 7;
    static final long OTHER = 8;
    static final long PAWN = 9;

    /** Out of range. */
    static final double FAR = 90_000;

    /** Considered when spawned, and then only when forced or pending. */
    static final ActorFields ON_DEMAND = frequency(0);

    private static final long LONG_AGO = -200;

    private Cases() {}

    /** A Thing has three floats, and RPCs with 33 bits of parameters. */
    static Match world() {
        Match match = Match.exact()
                .at(LONG_AGO)
                .declare(Blueprint.of("Controller", "PlayerController")
                        .with(ON_DEMAND)
                        .reliableClient("Load", 0))
                .declare(Blueprint.actor("Thing")
                        .property("Health")
                        .property("Armour")
                        .property("Ammo")
                        .reliableMulticast("Explode", 33)
                        .unreliableMulticast("Spark", 33)
                        .unreliableMulticast("Smoke", 33)
                        .reliableClient("Notify", 33)
                        .unreliableClient("Hint", 33))
                .declare(Blueprint.of("Hero", "Pawn").property("Health"));
        return match.spawn(CONTROLLER_A, "Controller", 0, 0)
                .join(A, CONTROLLER_A)
                .at(0);
    }

    /** With B too. */
    static Match worldOfTwo() {
        return world().at(LONG_AGO)
                .spawn(CONTROLLER_B, "Controller", 0, 0)
                .join(B, CONTROLLER_B)
                .at(0);
    }

    /** A Thing in range, spawned at tick 0. */
    static Match newThing(ActorFields... fields) {
        return world().spawn(THING, "Thing", 1000, 0, fields);
    }

    /** A Thing in range since tick −17, so that its opening is acknowledged and at 2 Hz it is due at ticks 0 and 17. */
    static Match oldThing(Match world, ActorFields... fields) {
        return world.at(-17).spawn(THING, "Thing", 1000, 0, fields).at(0);
    }

    static Match oldThing(ActorFields... fields) {
        return oldThing(world(), fields);
    }

    /** Gives A a pawn at the origin as its view target. */
    static Match withPawn(Match match) {
        return match.at(LONG_AGO)
                .spawn(PAWN, "Hero", 0, 0, Fields.owner(CONTROLLER_A))
                .view(A, View.of(PAWN))
                .at(0);
    }

    /** Keeps A over its budget from tick 0 to {@code lastTick}, with one large call and no drain. */
    static Match saturatedUntil(long lastTick, Match match) {
        return match.at(0)
                .netSpeed(A, 1)
                .rpc(CONTROLLER_A, "Load", 60_000)
                .at(lastTick)
                .netSpeed(A, 1_000_000)
                .at(0);
    }

    /** A starts tick 0 with QueuedBits +1: 133 bits drain a tick, and −266 + a packet of 400 − 133 = 1. */
    static Match oneBitInDebt(Match match) {
        return match.at(-2)
                .netSpeed(A, 532)
                .at(-1)
                .rpc(CONTROLLER_A, "Load", 29)
                .at(0)
                .netSpeed(A, 100_000);
    }

    static Spawn inLevel(long actor, String level, boolean placed) {
        return new Spawn(actor, "Thing", null, new Vector(1000, 0, 0), false, placed, level, ActorFields.NONE);
    }

    static Spawn unseen(long actor, ActorFields... fields) {
        return new Spawn(actor, "Thing", null, null, true, false, null, Fields.all(fields));
    }

    static GameOverride relevant(Edit<Boolean> answer) {
        return new GameOverride(answer, keep(), keep());
    }

    static Iterable<Long> ticks(long first, long last) {
        return LongStream.rangeClosed(first, last).boxed().toList();
    }
}
