package dev.repscope.replayfile;

import dev.repscope.event.Vector;
import it.unimi.dsi.fastutil.longs.LongSet;
import org.jspecify.annotations.Nullable;

/**
 * Someone who gets a connection.
 *
 * @param controllerId the id of the controller that is made up for the player
 * @param controllerNetGuids what the replay calls the real controller, which it refers to and never opens
 * @param start where the player's first pawn appeared; null if none did
 * @param recordedThis whether the replay was recorded on this player's client
 */
record ModelledPlayer(
        long connection,
        String name,
        long controllerId,
        LongSet controllerNetGuids,
        @Nullable Vector start,
        boolean recordedThis) {}
