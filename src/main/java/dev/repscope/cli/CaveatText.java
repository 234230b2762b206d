package dev.repscope.cli;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.Caveats;
import dev.repscope.event.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** What an analysis assumed and could not check, in at most three lines. The report has it in full. */
final class CaveatText {
    private static final Pattern AFTER_FIRST_SENTENCE = Pattern.compile("(?<=\\.) \\p{Lu}.*", Pattern.DOTALL);
    private static final Pattern AFTER_SUBJECT = Pattern.compile("[:,] .*|\\.$", Pattern.DOTALL);
    private static final int UNCHECKED_NAMED = 3;

    private CaveatText() {}

    /** A source lists its chief assumption first. */
    static List<String> lines(Analysis analysis) {
        List<String> lines = new ArrayList<>();
        Source source = analysis.match().session().source();
        if (source != null && !source.assumptions().isEmpty()) {
            lines.add(AFTER_FIRST_SENTENCE.matcher(source.assumptions().get(0)).replaceFirst(""));
        }
        Caveats.inBrief(analysis).ifPresent(lines::add);
        List<String> subjects = analysis.unchecked().stream()
                .map(point -> AFTER_SUBJECT.matcher(point).replaceFirst(""))
                .toList();
        if (!subjects.isEmpty()) {
            int more = subjects.size() - UNCHECKED_NAMED;
            lines.add("Could not be checked: "
                    + String.join("; ", subjects.subList(0, Math.min(UNCHECKED_NAMED, subjects.size())))
                    + (more > 0 ? "; and " + more + " more." : "."));
        }
        return lines;
    }
}
