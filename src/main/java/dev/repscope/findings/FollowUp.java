package dev.repscope.findings;

import dev.repscope.analysis.Window;
import dev.repscope.text.Decimals;
import java.util.ArrayList;
import java.util.List;

/** A command to paste: {@code repscope COMMAND INPUT ARGUMENTS}. Whoever shows it knows the input, and does the quoting. */
public record FollowUp(String command, List<String> arguments) {
    /** The same question about the same part of the match. {@code settings}, and {@code why} at a moment, take no window. */
    public FollowUp within(Window window) {
        if (command.equals("settings") || arguments.contains("--at")) {
            return this;
        }
        List<String> words = new ArrayList<>(arguments);
        if (window.fromSeconds() > 0) {
            words.addAll(List.of("--from", Decimals.spell(window.fromSeconds())));
        }
        if (Double.isFinite(window.toSeconds())) {
            words.addAll(List.of("--to", Decimals.spell(window.toSeconds())));
        }
        return new FollowUp(command, List.copyOf(words));
    }
}
