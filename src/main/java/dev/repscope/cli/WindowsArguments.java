package dev.repscope.cli;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The arguments as they were typed on Windows. Java narrows them to the system's code page, so that Korean becomes
 * question marks on an English system. The environment arrives whole, and {@code repscope.cmd} puts a copy there.
 */
final class WindowsArguments {
    private static final String COPY = "REPSCOPE_ARGUMENTS";

    /** A quote with the backslashes before it, or else a run of backslashes, or any one character. */
    private static final Pattern PIECE = Pattern.compile("(\\\\*+)\"|\\\\++|.", Pattern.DOTALL);

    private WindowsArguments() {}

    /** Java's own {@code args} stand unless they may be damaged, since it has also expanded their wildcards. */
    static String[] restore(String[] args) {
        String line = System.getenv(COPY);
        if (line == null) {
            return args;
        }
        Charset codePage = Charset.forName(System.getProperty("native.encoding"));
        boolean intact = codePage.newEncoder().canEncode(line) && !line.contains("\\\"");
        return intact ? args : split(line).toArray(String[]::new);
    }

    /**
     * By the rules of Microsoft's C runtime, but for one: {@code "My Game\"}, which Windows PowerShell makes of a
     * folder completed with Tab, ends at its quote.
     */
    static List<String> split(String line) {
        List<String> words = new ArrayList<>();
        Matcher piece = PIECE.matcher(line);
        for (int at = 0; at < line.length(); at++) {
            if (!endsWord(line, at)) {
                StringBuilder word = new StringBuilder();
                at = readWord(line, at, piece, word);
                words.add(word.toString());
            }
        }
        return words;
    }

    /** Returns where the word ends. */
    private static int readWord(String line, int start, Matcher piece, StringBuilder word) {
        boolean quoted = false;
        int at = start;
        while ((quoted || !endsWord(line, at)) && piece.find(at)) {
            at = piece.end();
            String backslashes = piece.group(1);
            if (backslashes == null) {
                word.append(piece.group());
            } else if (quoted && backslashes.length() == 1 && endsWord(line, at) && word.indexOf("\"") < 0) {
                word.append('\\');
                quoted = false;
            } else {
                word.append(backslashes, 0, backslashes.length() / 2);
                if (backslashes.length() % 2 == 1) {
                    word.append('"');
                } else if (quoted && line.startsWith("\"", at)) {
                    word.append('"');
                    at++;
                } else {
                    quoted = !quoted;
                }
            }
        }
        return at;
    }

    private static boolean endsWord(String line, int at) {
        return at == line.length() || line.charAt(at) == ' ' || line.charAt(at) == '\t';
    }
}
