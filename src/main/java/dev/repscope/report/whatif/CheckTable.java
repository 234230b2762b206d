package dev.repscope.report.whatif;

import dev.repscope.text.ControlEscapes;
import dev.repscope.whatif.budget.Check;
import dev.repscope.whatif.budget.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rows of a check, for the terminal and as Markdown for a pull request. */
public final class CheckTable {
    private static final Pattern ORDINARY = Pattern.compile("[\\p{L}\\p{N} ,;'%+-]|[.:](?= |$)|(?<=\\d)\\.(?=\\d)");

    private CheckTable() {}

    /** The headings first. The first two columns are words, and the rest numbers. */
    public static List<List<String>> rows(Check check) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Result", "Budget", "Value", "Limit", "Baseline", "Change"));
        for (Verdict verdict : check.verdicts()) {
            rows.add(List.of(
                    verdict.status().word(),
                    verdict.budget().text(),
                    Verdict.exactly(verdict.value()),
                    Verdict.exactly(verdict.limit()),
                    Verdict.exactly(verdict.baseline()),
                    verdict.change()));
        }
        return rows.stream()
                .map(row -> check.hasBaseline() ? row : row.subList(0, row.size() - 2))
                .toList();
    }

    public static String markdown(Check check) {
        List<List<String>> rows = rows(check);
        List<String> headings = rows.get(0);
        StringBuilder text = new StringBuilder(
                        "### RepScope: " + check.headline() + " in " + code(check.matchName()) + "\n\n")
                .append(line(headings))
                .append("|---|---|" + "--:|".repeat(headings.size() - 2) + "\n");
        for (List<String> row : rows.subList(1, rows.size())) {
            List<String> cells = new ArrayList<>(row);
            cells.set(0, row.get(0).equals(Verdict.Status.BROKEN.word()) ? "**" + row.get(0) + "**" : row.get(0));
            cells.set(1, code(row.get(1)));
            text.append(line(cells));
        }
        text.append(check.warnings().isEmpty() ? "" : "\n");
        check.warnings()
                .forEach(warning -> text.append("- ").append(prose(warning)).append('\n'));
        return text.toString();
    }

    private static String line(List<String> cells) {
        return "| " + String.join(" | ", cells) + " |\n";
    }

    /** A sentence may quote a capture. No backslash stops a site from linking an address or an @name, but code does. */
    private static String prose(String sentence) {
        return ORDINARY.matcher(sentence).replaceAll("").isEmpty() && sentence.matches("\\p{L}.*")
                ? sentence
                : code(sentence);
    }

    /** What could end the code span or its cell, or pass for a tag with a careless reader, is spelt out. */
    private static String code(String text) {
        return "`"
                + Pattern.compile("[`|]|<(?!=)")
                        .matcher(ControlEscapes.spellOut(text))
                        .replaceAll(found -> Matcher.quoteReplacement(
                                ControlEscapes.escape(found.group().charAt(0))))
                + "`";
    }
}
