package dev.repscope;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RuleIdsTest {
    private static final Path RULES = Path.of("docs", "rules.md");
    private static final List<Path> RULE_BOOKS =
            List.of(RULES, Path.of("docs", "replication-graph.md"), Path.of("docs", "iris.md"));

    /** A letter and a number, with perhaps the letter of a row after it. */
    private static final Pattern CITED = Pattern.compile("(?<![\\w%-])([TCVRGPXBWDLNMKZYI][1-9]\\d?)[a-h]?\\b");

    private static final Pattern DEFINED = Pattern.compile("^\\| ([A-Z]\\d+) \\|", Pattern.MULTILINE);
    private static final Pattern DEFINED_ROW = Pattern.compile(DEFINED.pattern() + ".*", Pattern.MULTILINE);
    private static final Pattern CLASS_NAME = Pattern.compile("`(?:[a-z]+\\.)*([A-Z][a-z]\\w*)`");
    private static final Pattern COMMENT = Pattern.compile("(?<=^|\\s)(//|/\\*|\\*) ?.*", Pattern.MULTILINE);

    @Test
    void everyIdThatACommentOrAPageCitesIsDefined() throws IOException {
        List<String> defined = new ArrayList<>();
        for (Path book : RULE_BOOKS) {
            defined.addAll(find(DEFINED, Files.readString(book), 1));
        }
        List<String> citations = new ArrayList<>();
        List<String> undefined = new ArrayList<>();
        for (Path file : files()) {
            String text = Files.readString(file);
            String prose = file.startsWith("docs") ? text : String.join("\n", find(COMMENT, text, 0));
            for (String id : find(CITED, prose, 1)) {
                (defined.contains(id) ? citations : undefined).add(id + " in " + file);
            }
        }

        assertThat(citations).isNotEmpty();
        assertThat(undefined).isEmpty();
    }

    @Test
    void eachGroupCountsFromOneWithNoGapOrRepeat() throws IOException {
        String previous = "";
        int expected = 0;
        for (String id : find(DEFINED, Files.readString(RULES), 1)) {
            String group = id.substring(0, 1);
            expected = group.equals(previous) ? expected + 1 : 1;
            previous = group;
            assertThat(id).isEqualTo(group + expected);
        }
        assertThat(previous).isEqualTo("Z");
    }

    /** A rule book that names a class sends its reader there. */
    @Test
    void everyClassThatTheModelsPagesNameExists() throws IOException {
        List<String> classes = files().stream()
                .map(file -> file.getFileName().toString().replace(".java", ""))
                .toList();
        for (String page : List.of("rules.md", "architecture.md", "performance.md")) {
            String text = Files.readString(Path.of("docs", page));
            // A rule's own row names the engine's things, not ours.
            String prose = DEFINED_ROW.matcher(text).replaceAll("");
            assertThat(find(CLASS_NAME, prose, 1)).as(page).isNotEmpty().isSubsetOf(classes);
        }
    }

    private static List<Path> files() throws IOException {
        try (Stream<Path> sources = Files.walk(Path.of("src"));
                Stream<Path> pages = Files.walk(Path.of("docs"))) {
            return Stream.concat(
                            sources.filter(file -> file.toString().endsWith(".java")),
                            pages.filter(file -> file.toString().endsWith(".md")))
                    .toList();
        }
    }

    private static List<String> find(Pattern pattern, String text, int group) {
        return pattern.matcher(text).results().map(match -> match.group(group)).toList();
    }
}
