package dev.repscope.capture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.repscope.event.IgnoringSink;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoveScannerTest {
    private static final String MOVE = "{\"e\":\"move\",\"actor\":70,\"position\":[-1200.25,0,0.07],\"bits\":96}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                MOVE,
                "{\"e\": \"move\", \"actor\": 70, \"position\": [-1200.25, 0.0, 0.07], \"bits\": 96}",
            })
    void readsTheUsualSpellings(String line) {
        assertThat(readPlainly(line)).containsExactly(new Move(70, -1200.25, 0, 0.07, 96, false));
    }

    @Test
    void readsCoordinatesThatAreWrittenInFull() {
        SplittableRandom random = new SplittableRandom(1);
        random.doubles(1_000, -1e6, 1e6)
                .forEach(z -> assertThat(readPlainly(MOVE.replace("0.07", Double.toString(z))))
                        .containsExactly(new Move(70, -1200.25, 0, z, 96, false)));
    }

    @Test
    void readsEveryNumberAsTheParserDoes() throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        int read = 0;
        for (int i = 0; i < 20_000; i++) {
            String number = BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(-20, 40))
                    .toPlainString();
            read += agreesIfRead(MOVE.replace("0.07", number));
            read += agreesIfRead(MOVE.replace("70", number));
            read += agreesIfRead(MOVE.replace("96", number));
        }
        assertThat(read).isGreaterThan(10_000);
    }

    @Test
    void readsNoEditOfALineOtherwiseThanTheParser() throws IOException {
        int read = 0;
        for (int at = 0; at <= MOVE.length(); at++) {
            String before = MOVE.substring(0, at);
            read += agreesIfRead(before);
            for (String typed : List.of("", " ", "0", "1", "-", "+", ".", "e", ",", "]", "}", "\"", "é")) {
                for (int dropped = 0; dropped <= 7 && at + dropped <= MOVE.length(); dropped++) {
                    read += agreesIfRead(before + typed + MOVE.substring(at + dropped));
                }
            }
        }
        assertThat(read).isGreaterThan(100);
    }

    /** Returns 1 if it was read. */
    private static int agreesIfRead(String line) throws IOException {
        List<Move> plain = readPlainly(line);
        if (!plain.isEmpty()) {
            assertThat(plain).as(line).isEqualTo(parse(line));
        }
        return plain.size();
    }

    private static List<Move> readPlainly(String line) {
        Moves moves = new Moves();
        byte[] bytes = line.getBytes(UTF_8);
        assertThat(new MoveScanner().play(bytes, 0, bytes.length, moves)).isEqualTo(!moves.heard.isEmpty());
        return moves.heard;
    }

    private static List<Move> parse(String line) throws IOException {
        Moves moves = new Moves();
        Lines lines = new Lines(new ByteArrayInputStream((Transcript.SESSION + line).getBytes(UTF_8)));
        LineParser parser = new LineParser(lines);
        LineDecoder decoder = new LineDecoder(session -> moves, warning -> fail(warning));
        while (lines.next()) {
            decoder.decode(parser.parse());
        }
        return moves.heard;
    }

    private record Move(long actor, double x, double y, double z, int bits, boolean interpolated) {}

    private static final class Moves extends IgnoringSink {
        final List<Move> heard = new ArrayList<>();

        @Override
        public void move(long actor, double x, double y, double z, int bits, boolean interpolated) {
            heard.add(new Move(actor, x, y, z, bits, interpolated));
        }
    }
}
