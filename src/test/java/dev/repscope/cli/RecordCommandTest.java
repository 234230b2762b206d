package dev.repscope.cli;

import static dev.repscope.cli.Run.WALK_AWAY;
import static dev.repscope.cli.Run.piping;
import static dev.repscope.cli.Run.repscope;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordCommandTest {
    private static final String TWO_TICKS_AND_A_PART = """
            {"e":"session","format":1,"requiresEnd":true}
            {"e":"tick","n":0}
            {"e":"tick","n":1}
            {"e":"mark","label":"whole"}
            {"e":"tick","n":2}
            {"e":"mark","label":"unfinished"}
            """;
    private static final String BAD = TWO_TICKS_AND_A_PART + "{\"e\":\"destroy\",\"actor\":9}\n";

    @TempDir
    Path dir;

    @Test
    void recordsAndSaysWhatItWrote() {
        Run run = repscope("record", WALK_AWAY, "-o", match());

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains(match() + ": 9.375 s, 301 ticks, 1 actor, 1 connection");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void anExportRecordsBackToTheSameMatch() throws IOException {
        Path everything = Path.of("src/test/resources/dev/repscope/capture/everything.jsonl");
        String exported = repscope("export", everything).out();
        piping(exported, "record", "-", "-o", match());
        repscope("record", match(), "-o", dir.resolve("copy"));

        assertThat(exported).isEqualTo(Files.readString(everything));
        assertThat(repscope("export", dir.resolve("copy")).out()).isEqualTo(exported);
    }

    @Test
    void exportWritesAFileButNotOverAnotherOrItsInput() throws IOException {
        Path file = dir.resolve("match.jsonl");

        assertThat(repscope("export", WALK_AWAY, "-o", file)).isEqualTo(new Run(0, "", ""));
        assertThat(Files.readString(file))
                .isEqualTo(repscope("export", WALK_AWAY).out());
        assertThat(repscope("export", WALK_AWAY, "-o", file).err()).contains("add --force");
        assertThat(repscope("export", file, "-o", file, "--force").err()).contains("already an input");
        assertThat(repscope("export", WALK_AWAY, "-o", file, "--force").exitCode())
                .isZero();
    }

    @Test
    void inputIsKnownByItsContentAndNotItsName() throws IOException {
        Path misnamed = dir.resolve("really gzip.replay");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(misnamed))) {
            Files.copy(WALK_AWAY, out);
        }

        assertThat(repscope("export", misnamed)).isEqualTo(repscope("export", WALK_AWAY));
    }

    @Test
    void aFileThatIsAReplayOnlyByNameIsRefusedAsAReplay() throws IOException {
        Run run = repscope("info", Files.writeString(dir.resolve("other.replay"), "x".repeat(100)));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("other.replay: ").doesNotContain("capture text");
    }

    @Test
    void aReplayOptionOnOtherInputGetsAWarning() {
        assertThat(repscope("info", WALK_AWAY, "--tick-rate", 60).err()).contains("apply only to a .replay");
    }

    @Test
    void aCutCaptureKeepsItsWholeTicksAndStaysCutThroughAnExport() {
        Run run = piping(TWO_TICKS_AND_A_PART, "record", "-", "-o", match());
        Run export = repscope("export", match());

        assertThat(run.exitCode()).isEqualTo(3);
        assertThat(run.err()).contains("without its end event");
        assertThat(export.exitCode()).isEqualTo(3);
        assertThat(export.out()).contains("\"whole\"").doesNotContain("\"unfinished\"");
        assertThat(piping(export.out(), "export", "-")).isEqualTo(export);
    }

    @Test
    void onlyForceReplacesARecording() {
        repscope("record", WALK_AWAY, "-o", match());

        assertThat(piping(TWO_TICKS_AND_A_PART, "record", "-", "-o", match()).err())
                .contains("--force");
        assertThat(repscope("info", match()).out()).contains("301 ticks");
        piping(TWO_TICKS_AND_A_PART, "record", "-", "-o", match(), "--force");
        assertThat(repscope("info", match()).out()).contains("2 ticks");
    }

    @Test
    void evenForceNeverReplacesTheInput() throws IOException {
        repscope("record", WALK_AWAY, "-o", match());
        Path misnamed = Files.copy(
                WALK_AWAY, Files.createDirectory(dir.resolve("other")).resolve("repscope-recording.txt"));

        for (Run run : List.of(
                repscope("record", match().resolve("."), "-o", match(), "--force"),
                repscope("record", misnamed, "-o", misnamed.getParent(), "--force"))) {
            assertThat(run.exitCode()).isEqualTo(2);
            assertThat(run.err()).contains("is the input");
        }
        assertThat(misnamed).hasSameBinaryContentAs(WALK_AWAY);
    }

    @Test
    void aBadLineInAFileLeavesNothingBehind() throws IOException {
        Run run = repscope("record", Files.writeString(dir.resolve("bad.jsonl"), BAD), "-o", match());

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).hasLineCount(1).contains("bad.jsonl, line 7: ", "actor 9");
        assertThat(match()).doesNotExist();
    }

    @Test
    void aBadLineInAPipeKeepsTheTicksThatCannotBeReadAgain() {
        Run run = piping(BAD, "record", "-", "-o", match());

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("kept in " + match(), "standard input, line 7: ");
        assertThat(repscope("info", match()).out()).contains("incomplete", "line 7", "2 ticks");
    }

    @Test
    void aBadLineLeavesThePreviousRecordingIntact() {
        repscope("record", WALK_AWAY, "-o", match());

        assertThat(piping(BAD, "record", "-", "-o", match(), "--force").exitCode())
                .isEqualTo(2);
        assertThat(repscope("export", match())).isEqualTo(repscope("export", WALK_AWAY));
    }

    @Test
    void aFolderOfRecordingsOffersThem() {
        repscope("record", WALK_AWAY, "-o", match());

        assertThat(repscope("info", dir).err()).contains("such as " + match());
    }

    private Path match() {
        return dir.resolve("my match");
    }
}
