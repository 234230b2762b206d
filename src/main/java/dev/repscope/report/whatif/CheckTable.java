package dev.repscope.report.whatif;

import dev.repscope.text.ControlEscapes;
import dev.repscope.whatif.budget.Budget;
import dev.repscope.whatif.budget.Check;
import dev.repscope.whatif.budget.Doubt;
import dev.repscope.whatif.budget.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The rows of a check, for the terminal and as Markdown for a pull request. */
public final class CheckTable {
    private static final Pattern ORDINARY = Pattern.compile("[\\p{L}\\p{N} ,;'%+-]|[.:](?= |$)|(?<=\\d)\\.(?=\\d)");

    private CheckTable() {}

    /** The headings first. The first two columns are words, and the rest numbers. */
    public static List<List<String>> rows(Check check) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Result", "Budget", "Value", "Limit", "Baseline", "Change"));
        for (Verdict verdict : check.verdicts()) {
            Budget budget = verdict.budget();
            rows.add(List.of(
                    check.doubtOf(verdict).filter(Doubt::cannotBreak).isPresent()
                            ? "CANNOT BREAK"
                            : verdict.status().word(),
                    budget.text(),
                    budget.spell(verdict.value()),
                    budget.spell(verdict.limit()),
                    budget.spell(verdict.baseline()),
                    verdict.change()));
        }
        return rows.stream()
                .map(row -> check.hasBaseline() ? row : row.subList(0, row.size() - 2))
                .toList();
    }

    /** Whose figures stand in the rows of patterns. */
    public static List<String> notes(Check check) {
        return check.verdicts().stream()
                .filter(Verdict::isOfPattern)
                .map(verdict -> "Worst for " + verdict.budget().text() + ": " + verdict.explanation() + ".")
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
            cells.set(
                    0, StringUtils.isAllUpperCase(row.get(0).replace(" ", "")) ? "**" + row.get(0) + "**" : row.get(0));
            cells.set(1, code(row.get(1)));
            text.append(line(cells));
        }
        List<String> sentences = Stream.of(
                        check.doubts().stream().map(Doubt::sentence), notes(check).stream(), check.warnings().stream())
                .flatMap(Function.identity())
                .toList();
        text.append(sentences.isEmpty() ? "" : "\n");
        sentences.forEach(sentence -> text.append("- ").append(prose(sentence)).append('\n'));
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
