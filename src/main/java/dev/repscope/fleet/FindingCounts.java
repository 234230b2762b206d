package dev.repscope.fleet;

import dev.repscope.findings.Problem;
import dev.repscope.findings.Severity;
import dev.repscope.fleet.MatchSummary.Part;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** In how many matches each kind of finding occurs. */
public final class FindingCounts {
    private static final List<String> GRAVEST_FIRST =
            Arrays.stream(Severity.values()).map(Severity::id).toList();

    /** One kind of finding, with the first of its gravest instances as an example. */
    public static final class Occurrence {
        private final Map<String, Integer> matchesByClass = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        private Part example;
        private MatchRow exampleMatch;
        private int matches;

        private Occurrence(Part example, MatchRow exampleMatch) {
            this.example = example;
            this.exampleMatch = exampleMatch;
        }

        public String id() {
            return example.text("id");
        }

        public String severity() {
            return example.text("severity");
        }

        public String exampleTitle() {
            return example.text("title");
        }

        public MatchRow exampleMatch() {
            return exampleMatch;
        }

        public int matches() {
            return matches;
        }

        /** The commonest first. */
        public List<Map.Entry<String, Integer>> matchesByClass() {
            return matchesByClass.entrySet().stream()
                    .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                    .toList();
        }

        private void add(MatchRow match, List<Part> findings) {
            matches++;
            findings.stream()
                    .map(finding -> finding.textOrNull("class"))
                    .filter(Objects::nonNull)
                    .distinct()
                    .forEach(className -> matchesByClass.merge(className, 1, Integer::sum));
            for (Part finding : findings) {
                if (rankOf(finding.text("severity")) < rankOf(severity())) {
                    example = finding;
                    exampleMatch = match;
                }
            }
        }
    }

    private final Map<String, Occurrence> byId = new TreeMap<>();
    private final Map<String, Integer> checkedById = new HashMap<>();

    FindingCounts() {}

    /** 0 for the gravest. One that this version does not know comes last. */
    static int rankOf(String severity) {
        return GRAVEST_FIRST.contains(severity) ? GRAVEST_FIRST.indexOf(severity) : GRAVEST_FIRST.size();
    }

    /** The gravest first, and then the commonest. */
    public List<Occurrence> occurrences() {
        return byId.values().stream()
                .sorted(Comparator.comparingInt((Occurrence each) -> rankOf(each.severity()))
                        .thenComparingInt(each -> -each.matches))
                .toList();
    }

    /** The matches in which it was found or could have been. */
    public int checked(String id) {
        return checkedById.getOrDefault(id, 0);
    }

    /** Of the matches that were {@link #checked}; NaN if none was. */
    public double share(String id) {
        Occurrence occurrence = byId.get(id);
        return (occurrence == null ? 0.0 : occurrence.matches) / checked(id);
    }

    void add(MatchRow match, MatchSummary summary) {
        Map<String, List<Part>> found = summary.findings().stream()
                .collect(Collectors.groupingBy(finding -> finding.text("id"), LinkedHashMap::new, Collectors.toList()));
        found.forEach((id, findings) -> byId.computeIfAbsent(id, first -> new Occurrence(findings.get(0), match))
                .add(match, findings));
        Stream.concat(
                        found.keySet().stream(),
                        Arrays.stream(Problem.values())
                                .filter(summary::looksFor)
                                .map(Problem::id))
                .distinct()
                .forEach(id -> checkedById.merge(id, 1, Integer::sum));
    }
}
