package dev.repscope.report.whatif;

import dev.repscope.text.ControlEscapes;
import dev.repscope.whatif.budget.Check;
import dev.repscope.whatif.budget.Doubt;
import dev.repscope.whatif.budget.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/**
 * A check as the test report that CI servers read: a test case for each budget, and one for a whole match. Some
 * servers show nothing but the test cases, so each of them says all that its verdict needs.
 */
public final class JUnitXml {
    private enum Result {
        PASSED,
        FAILED,
        SKIPPED
    }

    private record TestCase(String name, Result result, String message) {}

    private JUnitXml() {}

    public static String of(Check check) {
        String suite = escaped("repscope." + check.matchName());
        List<TestCase> cases = new ArrayList<>();
        check.verdicts().forEach(verdict -> cases.add(caseOf(verdict, check)));
        cases.add(new TestCase(
                "the match is complete",
                check.complete() ? Result.PASSED : Result.FAILED,
                check.complete() ? "It ends as it should" : "It was cut short, so its budgets cover only a part"));
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <testsuite name="%s" tests="%s" failures="%s" errors="0" skipped="%s" time="0">
                %s  <system-err>%s</system-err>
                </testsuite>
                """.formatted(
                suite,
                cases.size(),
                cases.stream().filter(each -> each.result() == Result.FAILED).count(),
                cases.stream().filter(each -> each.result() == Result.SKIPPED).count(),
                cases.stream().map(each -> xmlOf(each, suite)).collect(Collectors.joining()),
                check.warnings().stream().map(JUnitXml::escaped).collect(Collectors.joining("\n")));
    }

    /** A budget that cannot break has tested nothing, and does not show as a pass. */
    private static TestCase caseOf(Verdict verdict, Check check) {
        Optional<Doubt> doubt = check.doubtOf(verdict);
        Result result = switch (verdict.status()) {
            case KEPT -> doubt.filter(Doubt::cannotBreak).isPresent() ? Result.SKIPPED : Result.PASSED;
            case BROKEN -> Result.FAILED;
            case UNMEASURED -> Result.SKIPPED;
        };
        return new TestCase(
                verdict.budget().text(),
                result,
                verdict.explanation()
                        + doubt.map(each -> ". " + each.sentence()).orElse(""));
    }

    private static String xmlOf(TestCase each, String suite) {
        String message = escaped(each.message());
        String result = switch (each.result()) {
            case PASSED -> "<system-out>" + message + "</system-out>";
            case FAILED -> "<failure type=\"budget\" message=\"" + message + "\">" + message + "</failure>";
            case SKIPPED -> "<skipped message=\"" + message + "\"/>";
        };
        return "  <testcase classname=\"" + suite + "\" name=\"" + escaped(each.name()) + "\" time=\"0\">\n    "
                + result + "\n  </testcase>\n";
    }

    private static String escaped(String text) {
        return StringEscapeUtils.escapeXml10(ControlEscapes.spellOut(text));
    }
}
