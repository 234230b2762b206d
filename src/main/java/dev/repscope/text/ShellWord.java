package dev.repscope.text;

import java.util.regex.Pattern;

/**
 * Spells one word of a suggested command so that sh, cmd and PowerShell all pass it on unchanged. No quoting protects
 * {@code $ % ! " & <} and their like in all three (PowerShell drops the quotes on the way to a batch file), so each such
 * character is written as a question mark.
 */
public final class ShellWord {
    /** PowerShell splits a word that starts with a dash at its first dot or colon. */
    private static final Pattern BARE = Pattern.compile("-|--?[a-z][a-z0-9-]*|[\\w./][\\w./:=+-]*");

    /** Windows turns U+02BA and U+030E into a double quote when it narrows a command line to its code page. */
    private static final Pattern UNSAFE =
            Pattern.compile("[^\\p{L}\\p{M}\\p{N} _./:=+,;@#~*?'(){}\\[\\]\\\\-]|[\\x{02BA}\\x{030E}]");

    private ShellWord() {}

    public static String quoted(String word) {
        if (BARE.matcher(word).matches()) {
            return word;
        }
        String safe = UNSAFE.matcher(word).replaceAll("?");
        // A last backslash would escape the closing quote. It ends a Windows folder, where a slash does as well.
        return '"' + (safe.endsWith("\\") ? safe.substring(0, safe.length() - 1) + "/" : safe) + '"';
    }

    /** Whether {@link #quoted} has no character to replace. */
    public static boolean isExact(String word) {
        return !UNSAFE.matcher(word).find();
    }
}
