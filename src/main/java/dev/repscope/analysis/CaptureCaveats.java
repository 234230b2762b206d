package dev.repscope.analysis;

import dev.repscope.analysis.Caveats.Caveat;
import dev.repscope.text.Units;
import dev.repscope.world.CaptureNotes;
import java.util.ArrayList;
import java.util.List;

/** Puts a source's notes on its own work into words. */
final class CaptureCaveats {
    private static final int MOST_NAMED = 40;

    private CaptureCaveats() {}

    static List<Caveat> of(Match match) {
        CaptureNotes.Summary notes = match.captureNotes();
        List<Caveat> caveats = new ArrayList<>();
        if (!notes.unmeasured().isEmpty()) {
            caveats.add(unmeasured(notes.unmeasured()));
        }
        if (notes.timedTicks() > 0) {
            caveats.add(time(notes, match.session().tickRateHz()));
        }
        return caveats;
    }

    private static Caveat unmeasured(List<String> members) {
        String count = Units.count(members.size(), "member");
        return new Caveat(
                "The source could not measure " + count + ": " + Units.list(members, MOST_NAMED)
                        + ". Only the part that it could see is counted, so the real cost may be far higher.",
                count + " unmeasured");
    }

    private static Caveat time(CaptureNotes.Summary notes, double tickRateHz) {
        String mean = Units.number(notes.meanMs()) + " ms a tick";
        return new Caveat(
                "Recording took the server " + mean + " on average, which is "
                        + Units.percent(notes.meanMs() / 1_000 * tickRateHz) + " of a frame, and "
                        + Units.number(notes.worstMs()) + " ms at worst. The recorded frame times include that.",
                "recording took " + mean);
    }
}
