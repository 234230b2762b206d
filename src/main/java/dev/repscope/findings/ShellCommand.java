package dev.repscope.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One {@code repscope} command line that sh, cmd and PowerShell all split into the same words. No quoting protects
 * {@code $ % ! " &} and their like in all three (PowerShell drops the quotes on the way to a batch file), so each such
 * character is written as a question mark.
 *
 * @param exact false if a character had to be replaced
 */
public record ShellCommand(String text, boolean exact) {
    /** To be shown with a command that is not exact. */
    public static final String INEXACT_NOTE =
            "A ? stands for a character that is unsafe to paste. Type it yourself, in your shell's own quoting.";

    /** PowerShell splits a word that starts with a dash at its first dot or colon. */
    private static final Pattern BARE = Pattern.compile("--?[a-z][a-z-]*|[\\w./][\\w./:=+-]*");

    /** Windows turns U+02BA and U+030E into a double quote when it narrows a command line to its code page. */
    private static final Pattern UNSAFE =
            Pattern.compile("[^\\p{L}\\p{M}\\p{N} _./:=+,;@#~*?'(){}\\[\\]\\\\-]|[\\x{02BA}\\x{030E}]");

    /** {@code words} are what follows the program's name. */
    public static ShellCommand of(List<String> words) {
        String text = words.stream().map(ShellCommand::quoted).collect(Collectors.joining(" ", "repscope ", ""));
        return new ShellCommand(text, words.stream().noneMatch(UNSAFE.asPredicate()));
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

    /** One word of such a line. */
    public static String quoted(String word) {
        if (BARE.matcher(word).matches()) {
            return word;
        }
        String safe = UNSAFE.matcher(word).replaceAll("?");
        // A last backslash would escape the closing quote. It ends a Windows folder, where a slash does as well.
        return '"' + (safe.endsWith("\\") ? safe.substring(0, safe.length() - 1) + "/" : safe) + '"';
    }
}
