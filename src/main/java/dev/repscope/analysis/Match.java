package dev.repscope.analysis;

import dev.repscope.event.Session;
import dev.repscope.world.CaptureNotes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The recording that was analyzed, whatever the window.
 *
 * @param seconds the time of its last tick
 * @param ticks as the server ran them, which is at the new rate if it was retimed
 * @param cutReason where and why an incomplete recording stops
 * @param extrapolation what was assumed to play it with another number of players
 */
public record Match(
        String name,
        Session session,
        double seconds,
        long ticks,
        int actors,
        boolean complete,
        @Nullable String cutReason,
        boolean retimed,
        @Nullable String extrapolation,
        List<Mark> marks,
        CaptureNotes.Summary captureNotes) {

    /** A bookmark. */
    public record Mark(double seconds, String label) {}

    /** Whether class settings, flushes and forced updates are guesses, as in a replay. */
    public boolean assumesClassSettings() {
        return session.assumesClassSettings();
    }
}
