package dev.repscope.report.whatif;

import dev.repscope.text.ControlEscapes;
import dev.repscope.whatif.budget.Check;
import dev.repscope.whatif.budget.Verdict;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** A check as the test report that CI servers read: one test case for each budget. */
public final class JUnitXml {
    private JUnitXml() {}

    public static String of(Check check) {
        String suite = escaped("repscope." + check.matchName());
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <testsuite name="%s" tests="%s" failures="%s" errors="0" skipped="%s" time="0">
                %s  <system-err>%s</system-err>
                </testsuite>
                """.formatted(
                        suite,
                        check.verdicts().size(),
                        check.count(Verdict.Status.BROKEN),
                        check.count(Verdict.Status.UNMEASURED),
                        check.verdicts().stream()
                                .map(verdict -> testCase(suite, verdict))
                                .collect(Collectors.joining()),
                        check.warnings().stream().map(JUnitXml::escaped).collect(Collectors.joining("\n")));
    }

    private static String testCase(String suite, Verdict verdict) {
        String explanation = escaped(verdict.explanation());
        String result = switch (verdict.status()) {
            case KEPT -> "<system-out>" + explanation + "</system-out>";
            case BROKEN -> "<failure type=\"budget\" message=\"" + explanation + "\">" + explanation + "</failure>";
            case UNMEASURED -> "<skipped message=\"" + explanation + "\"/>";
        };
        return "  <testcase classname=\"" + suite + "\" name=\""
                + escaped(verdict.budget().text()) + "\" time=\"0\">\n    " + result + "\n  </testcase>\n";
    }

    private static String escaped(String text) {
        return StringEscapeUtils.escapeXml10(ControlEscapes.spellOut(text));
    }
}
