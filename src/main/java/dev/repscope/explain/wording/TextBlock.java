package dev.repscope.explain.wording;

import static dev.repscope.text.Units.moment;

import dev.repscope.explain.facts.Fix;
import dev.repscope.explain.facts.Subject;
import dev.repscope.findings.ShellCommand;
import dev.repscope.text.ShellWord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rows whose cells are to be printed in aligned columns. They hold names from the capture, which are untrusted text. */
public record TextBlock(List<List<String>> rows) {
    public static TextBlock ofLines(List<String> lines) {
        return new TextBlock(lines.stream().map(List::of).toList());
    }

    /** Each label stands beside the first of its lines. */
    static TextBlock labelled(Map<String, List<String>> linesByLabel) {
        List<List<String>> rows = new ArrayList<>();
        linesByLabel.forEach((label, lines) ->
                IntStream.range(0, lines.size()).forEach(i -> rows.add(List.of(i == 0 ? label : "", lines.get(i)))));
        return new TextBlock(rows);
    }

    /** The suggested change, if there is one; {@code when} ends its label. */
    static TextBlock of(@Nullable Fix fix, Subject subject, String when) {
        if (fix == null) {
            return ofLines(List.of());
        }
        List<String> lines = new ArrayList<>(fix.advice());
        if (!fix.settings().isEmpty()) {
            lines.add(fix.settings().stream()
                    .map(each -> "--set " + ShellWord.quoted(each))
                    .collect(Collectors.joining(" ")));
            if (!ShellCommand.of(fix.settings()).exact()) {
                lines.add(ShellCommand.INEXACT_NOTE);
            }
            String result = fix.proven()
                    ? "Checked: replayed with that, it gets"
                    : "Not enough alone: replayed with that, it has not got";
            lines.add(result + " through by " + moment(fix.seconds()) + ".");
        }
        Object whom = fix.actor().id() == subject.actor().id() ? "it" : fix.actor();
        return labelled(Map.of("To let " + whom + " through" + when, lines));
    }
}
