package dev.repscope.testing;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.repscope.report.chart.Fonts;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/** What a machine may lack. A test that needs it is then skipped; under .ci/run, which installs it, it fails. */
public final class Needs {
    private Needs() {}

    public static void fonts() {
        require(Fonts.areAvailable(), "Java finds no font; " + Fonts.HOW_TO_INSTALL);
    }

    /** The first of these programs that is on the PATH. */
    public static Path program(String... names) {
        Optional<Path> found = Stream.of(names)
                .flatMap(name -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        require(found.isPresent(), names[0] + " is not on the PATH");
        return found.orElseThrow();
    }

    /**
     * A real file or folder from the {@code shared} folder beside the checkout. A checkout with no such folder skips the
     * test. With one, a missing file fails it, so that a renamed file cannot switch its tests off.
     */
    public static Path realFile(String first, String... more) {
        Path shared = Path.of("..", "shared");
        if (!Files.isDirectory(shared)) {
            skip("the real files are not in " + shared);
        }
        Path file = shared.resolve(Path.of(first, more));
        assertTrue(Files.exists(file), file + " is missing");
        return file;
    }

    private static void require(boolean present, String message) {
        if (!present) {
            assertFalse(Boolean.getBoolean("repscope.ci"), message);
            skip(message);
        }
    }

    private static void skip(String message) {
        // Maven says nothing of a class that is skipped as a whole.
        System.err.println("Skipping tests: " + message);
        abort(message);
    }
}
