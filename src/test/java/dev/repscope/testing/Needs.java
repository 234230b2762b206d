package dev.repscope.testing;

import static org.junit.jupiter.api.Assertions.assertFalse;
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

    private static void require(boolean present, String message) {
        if (!present) {
            assertFalse(Boolean.getBoolean("repscope.ci"), message);
            // Maven says nothing of a class that is skipped as a whole.
            System.err.println("Skipping tests: " + message);
            abort(message);
        }
    }
}
