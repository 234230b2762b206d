package dev.repscope.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * Knows the files that RepScope writes by how they begin, so that a run may replace them and no others. A pattern stays
 * for as long as a report of some release may hold such a file.
 */
public final class OwnFiles {
    private static final int HEAD_BYTES = 8192;

    /** Over bytes, after any byte order mark. Git may have changed the line ends of a file that was checked in. */
    private static final Pattern BEGINNING = Pattern.compile(
            "(?:\\xEF\\xBB\\xBF)?(?:"
                    + String.join(
                            "|",
                            "<!doctype html>.* RepScope</title>",
                            // A PNG that is 1,200 pixels wide, 8-bit RGB, and has no metadata.
                            "\\x89PNG.{8}IHDR\\x00\\x00\\x04\\xB0.{4}\\x08\\x02.{11}IDAT",
                            "\\{\\s*\"schema\":\\s*\\d+,\\s*\"(?:recording|perConnectionSecond|matches)\"",
                            "second,connection,bytes\\R",
                            "input,match,(?:seconds|class|id),",
                            "connection,start,end,ticks,bytes,",
                            "(?:tick,)?time,connection,actor,class,",
                            "[^\\n]*,bytes,packets,bunchBits,",
                            "(?:;|//) Written by repscope tune\\.",
                            "// (?:\\d+ changes?: |Nothing to gain: |No change was found )[^\\n]*\\n// A what-if replays",
                            "<\\?xml[^>]*>\\s*<testsuite name=\"repscope\\.",
                            "### RepScope: ")
                    + ")",
            Pattern.DOTALL);

    private OwnFiles() {}

    /** An empty file counts too, since it has nothing to lose. */
    public static boolean includes(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return includes(in);
        }
    }

    public static boolean includes(InputStream file) throws IOException {
        String head = new String(file.readNBytes(HEAD_BYTES), ISO_8859_1);
        return head.isEmpty() || BEGINNING.matcher(head).lookingAt();
    }
}
