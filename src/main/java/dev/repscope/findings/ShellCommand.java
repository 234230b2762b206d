package dev.repscope.findings;

import dev.repscope.text.ShellWord;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One {@code repscope} command line that sh, cmd and PowerShell all split into the same words.
 *
 * @param exact false if a character had to be replaced: see {@link ShellWord}
 */
public record ShellCommand(String text, boolean exact) {
    /** To be shown with a command that is not exact. */
    public static final String INEXACT_NOTE =
            "A ? stands for a character that is unsafe to paste. Type it yourself, in your shell's own quoting.";

    /** {@code words} are what follows the program's name. */
    public static ShellCommand of(List<String> words) {
        String text = words.stream().map(ShellWord::quoted).collect(Collectors.joining(" ", "repscope ", ""));
        return new ShellCommand(text, words.stream().allMatch(ShellWord::isExact));
    }

    /** {@code inputArguments} name the input and the settings that it was analyzed under. */
    public static ShellCommand of(FollowUp followUp, List<String> inputArguments) {
        List<String> shared = new ArrayList<>(inputArguments);
        int seed = shared.indexOf("--seed");
        if (seed >= 0 && followUp.command().equals("settings")) {
            // It replays nothing, and so takes no seed.
            shared.subList(seed, seed + 2).clear();
        }
        return of(Stream.of(List.of(followUp.command()), shared, followUp.arguments())
                .flatMap(List::stream)
                .toList());
    }
}
