package dev.repscope.cli;

import static dev.repscope.cli.Run.WALK_AWAY;
import static dev.repscope.cli.Run.repscope;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RepScopeTest {
    static Set<String> commands() {
        return RepScope.commandLine().getSubcommands().keySet();
    }

    @ParameterizedTest
    @MethodSource("commands")
    void helpGivesAnExampleOfEachCommand(String command) {
        for (Run help : new Run[] {repscope("--help"), repscope(command, "--help")}) {
            assertThat(help.exitCode()).isZero();
            assertThat(help.out()).containsSubsequence("Examples:", "repscope " + command);
        }
    }

    @Test
    void noCommandIsWrongUsage() {
        Run run = repscope();

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("Commands:");
    }

    @Test
    void theVersionIsAResult() {
        assertThat(repscope("--version").out()).startsWith("repscope ");
    }

    @Test
    void completionKnowsCommandsAndOptions() {
        assertThat(repscope("completion").out()).contains("_picocli_repscope_record", "--listen");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            recrod                     | nearest: record
            info x --jsn               | --json
            info                       | INPUT
            info no-such-file          | no-such-file: no such file or folder
            info src                   | src is a folder, but not a recording
            info pom.xml               | pom.xml, line 1: this is not capture text
            why x --actor 1 --at 0,05  | is not a time; write it as 72
            analyze x --seed 1.5       | is not a whole number
            record -o x                | either an INPUT or --listen
            record --listen 70000 -o x | --listen is 70000; expected 0 to 65535
            """)
    void aMistakeGetsOneLineAndExitCode2(String arguments, String cause) {
        Run run = repscope((Object[]) arguments.split(" ", -1));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).hasLineCount(1).startsWith("error: ").contains(cause);
    }

    @ParameterizedTest
    @CsvSource({"No space left on device, 2", "Broken pipe, 0"})
    void outputThatCannotBeWrittenIsAnErrorUnlessItsReaderLeft(String fault, int exitCode) {
        OutputStream failing = failingWith(fault);
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String[] export = {"export", WALK_AWAY.toString()};

        assertThat(RepScope.run(export, InputStream.nullInputStream(), failing, err))
                .isEqualTo(exitCode);
        assertThat(err.toString(UTF_8).strip()).isEqualTo(exitCode == 0 ? "" : "error: " + fault);
    }

    @Test
    void aReaderThatLeavesDoesNotChangeTheVerdict() {
        InputStream cut = new ByteArrayInputStream("{\"e\":\"session\",\"format\":1}\n{".getBytes(UTF_8));
        String[] info = {"info", "-"};

        assertThat(RepScope.run(info, cut, failingWith("Broken pipe"), OutputStream.nullOutputStream()))
                .isEqualTo(3);
    }

    @Test
    void aFaultOfOursGetsAStackTraceAndExitCode70() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), err, err, UTF_8, false);

        assertThat(Faults.report(new IllegalStateException("oops"), terminal).number())
                .isEqualTo(70);
        assertThat(err.toString(UTF_8)).contains("a fault in RepScope", "oops", "    at dev.repscope");
    }

    private static OutputStream failingWith(String fault) {
        return new OutputStream() {
            @Override
            public void write(int character) throws IOException {
                throw fault.equals("Broken pipe") ? new StandardOutput.ReaderLeft() : new IOException(fault);
            }
        };
    }
}
