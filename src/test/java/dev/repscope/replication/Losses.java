package dev.repscope.replication;

import static dev.repscope.replication.Cases.A;

import dev.repscope.replication.link.PacketDice;
import dev.repscope.settings.Settings;
import dev.repscope.testing.Match;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * Loses just the packets that a case names, by finding a seed whose draws do that. {@code P100} is the server's first
 * packet of tick 100, {@code P100.1} its second, and {@code C100} the client's.
 */
final class Losses {
    private static final long FIRST_TICK = 99;
    private static final long LAST_TICK = 120;
    private static final int PACKETS_IN_A_TICK = 3;
    private static final double LOSS = 0.03;

    private Losses() {}

    /** Plays the match, in which connection A's link is impaired from tick 99. */
    static Outcome losing(Match match, String... packets) {
        return Outcome.seeded(match, seedLosing(match, packets)).on(A).from(100);
    }

    static long seedLosing(Match match, String... packets) {
        match.at(FIRST_TICK).loss(A, LOSS).at(LAST_TICK).loss(A, 0).until(140);
        Settings settings = match.layers().resolve(match.session());
        Set<String> named = Set.of(packets);
        return LongStream.iterate(1, seed -> seed + 1)
                .filter(seed -> losesJust(named, "P", new PacketDice(seed, A, true, settings), match.leadInTicks())
                        && losesJust(named, "C", new PacketDice(seed, A, false, settings), match.leadInTicks()))
                .findFirst()
                .orElseThrow();
    }

    private static boolean losesJust(Set<String> named, String sender, PacketDice dice, long leadIn) {
        dice.adopt(LOSS, 0, 2);
        for (long tick = FIRST_TICK; tick <= LAST_TICK; tick++) {
            for (int place = 0; place < (sender.equals("P") ? PACKETS_IN_A_TICK : 1); place++) {
                if (dice.loses(tick + leadIn, place)
                        != named.contains(sender + tick + (place > 0 ? "." + place : ""))) {
                    return false;
                }
            }
        }
        return true;
    }
}
