package dev.repscope;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ManualLinksTest {
    private static final Path README = Path.of("README.md");
    private static final Pattern LOCAL_LINK = Pattern.compile("]\\((?!https?:)([^)]+)\\)");
    private static final Pattern HEADING = Pattern.compile("^#+ (.+)", Pattern.MULTILINE);

    @Test
    void everyLinkLeadsToAFileAndItsHeading() throws IOException {
        for (Path page : Stream.concat(Stream.of(README), pages().stream()).toList()) {
            for (String link : find(LOCAL_LINK, page)) {
                String[] fileAndAnchor = link.split("#", -1);
                Path target = fileAndAnchor[0].isEmpty() ? page : page.resolveSibling(fileAndAnchor[0]);

                assertThat(target).as("%s in %s", link, page).exists();
                if (fileAndAnchor.length > 1) {
                    assertThat(anchorsOf(target)).as("%s in %s", link, page).contains(fileAndAnchor[1]);
                }
            }
        }
    }

    @Test
    void theReadmeLinksToEveryPage() throws IOException {
        assertThat(pages())
                .isNotEmpty()
                .isSubsetOf(find(LOCAL_LINK, README).stream().map(Path::of).toList());
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("docs"))) {
            return files.filter(file -> file.toString().endsWith(".md")).toList();
        }
    }

    /** As GitHub spells them. */
    private static List<String> anchorsOf(Path page) throws IOException {
        return find(HEADING, page).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .replace(' ', '-'))
                .toList();
    }

    private static List<String> find(Pattern pattern, Path page) throws IOException {
        return pattern.matcher(Files.readString(page))
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
