package dev.repscope.replayfile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.event.EventValidator;
import dev.repscope.event.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever is done to a replay, it gives valid events or an {@link InputException} before the first of them. */
class MutatedReplayTest {
    private static final int ROUNDS = Integer.getInteger("replay.mutations", 400);

    @TempDir
    Path folder;

    static Stream<Layout> layouts() {
        return Stream.of(
                new Layout(3, 10, 2, 0),
                new Layout(5, 14, 11, 0),
                new Layout(6, 16, 20, 11),
                new Layout(7, 19, 45, 10));
    }

    @ParameterizedTest
    @MethodSource("layouts")
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aWrittenReplaySurvivesMutation(Layout layout) {
        mutate(SampleMatch.in(layout).toBytes(), ROUNDS);
    }

    @Test
    @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aRealReplaySurvivesMutation() throws IOException {
        mutate(Files.readAllBytes(RealReplaysTest.find("shootergame-ue4.23")), ROUNDS / 4);
    }

    private void mutate(byte[] original, int rounds) {
        int imported = 0;
        for (int seed = 0; seed < rounds; seed++) {
            Path file = Imported.write(folder, mutated(original, new Random(seed * 0x9E3779B97F4A7C15L)));
            Imported match = new Imported();
            try {
                new ReplayImporter(file, new ReplayImporter.Options(seed % 2 == 0, true, true, 30), match.warnings::add)
                        .playInto(new EventValidator(match));
                assertThat(match.complete).as("the end of seed %d", seed).isNotNull();
                imported++;
            } catch (InputException e) {
                assertThat(match.session)
                        .as("seed %d made an invalid event: %s", seed, e.getMessage())
                        .isNull();
            }
        }
        assertThat(imported).as("mutants that got past the header").isGreaterThan(rounds / 2);
    }

    private static byte[] mutated(byte[] original, Random random) {
        byte[] bytes = original.clone();
        for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
            int at = random.nextInt(bytes.length);
            int length = Math.min(1 + random.nextInt(8), bytes.length - at);
            switch (random.nextInt(8)) {
                case 0 -> Arrays.fill(bytes, at, at + length, (byte) 0);
                case 1 -> Arrays.fill(bytes, at, at + length, (byte) 0xFF);
                case 2 -> System.arraycopy(original, random.nextInt(original.length - length), bytes, at, length);
                case 3 -> bytes = Arrays.copyOf(bytes, at + 1);
                default -> bytes[at] ^= (byte) (1 << random.nextInt(8));
            }
        }
        return bytes;
    }
}
