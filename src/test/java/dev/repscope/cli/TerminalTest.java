package dev.repscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import org.junit.jupiter.api.Test;

class TerminalTest {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @Test
    void controlCharactersAreSpeltOut() {
        terminal(false).println("a\033[2Jb\nc\233");
        terminal(false).warn("\rforged");

        assertThat(out.toString(UTF_8).strip()).isEqualTo("a\\u001b[2Jb\\u000ac\\u009b");
        assertThat(err.toString(UTF_8).strip()).isEqualTo("warning: \\u000dforged");
    }

    @Test
    void columnsLineUpAroundKoreanNames() {
        Table table = new Table("Name", "Bytes").alignRight(1).row("플레이어", "7").row("Bob", "1,200");

        assertThat(table.lines()).containsExactly("Name      Bytes", "플레이어      7", "Bob       1,200");
    }

    @Test
    void progressShowsOnlyOnATerminalAndMakesWayForAWarning() throws InterruptedException {
        Terminal watched = terminal(true);
        try (Progress shown = watched.progress("Watched");
                Progress hidden = terminal(false).progress("Piped")) {
            while (err.size() == 0) {
                Thread.sleep(50);
                shown.update(0.5);
            }
            hidden.update(0.5);
            watched.warn("careful");
        }

        assertThat(out.size()).isZero();
        assertThat(err.toString(UTF_8)).matches("\r+Watched \\[#{15}-{15}] 50%\r {44}\rwarning: careful\\R");
    }

    private Terminal terminal(boolean watched) {
        return new Terminal(InputStream.nullInputStream(), out, err, UTF_8, watched);
    }
}
