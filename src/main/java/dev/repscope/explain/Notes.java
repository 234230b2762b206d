package dev.repscope.explain;

import static dev.repscope.text.Units.moment;
import static dev.repscope.text.Units.precise;

import dev.repscope.analysis.Caveats;
import dev.repscope.analysis.Run;
import dev.repscope.explain.wording.TextBlock;
import dev.repscope.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The caveats that end every kind of answer. */
final class Notes {
    private Notes() {}

    /** How the replay differs from the match. The caller may add to the list. */
    static List<String> onReplay(
            MatchIndex index, Run run, Settings settings, String systemTitle, boolean lostPackets) {
        List<String> caveats = new ArrayList<>();
        if (index.cutShort() != null) {
            caveats.add("The recording is cut short, so this covers only its first " + moment(index.seconds()) + ": "
                    + index.cutShort());
        }
        settings.otherDriver()
                .ifPresent(
                        driver -> caveats.add("The game uses " + driver + ", and this explains " + systemTitle + "."));
        if (settings.tickRateHz() != index.session().tickRateHz()) {
            caveats.add("The match is re-timed to " + precise(settings.tickRateHz())
                    + " Hz, which discards slow frames and interpolates steady movement.");
        }
        run.extrapolation(index.session()).ifPresent(caveats::add);
        if (lostPackets) {
            caveats.add(Caveats.LOSSES_ARE_DRAWN);
        }
        return caveats;
    }

    /** The body and then its caveats, without the empty blocks. */
    static List<TextBlock> after(List<TextBlock> body, List<String> caveats) {
        TextBlock notes = new TextBlock(
                caveats.stream().map(caveat -> List.of("Note:", caveat)).toList());
        return Stream.concat(body.stream(), Stream.of(notes))
                .filter(block -> !block.rows().isEmpty())
                .toList();
    }
}
