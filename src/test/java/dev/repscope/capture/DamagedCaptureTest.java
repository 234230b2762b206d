package dev.repscope.capture;

import static dev.repscope.capture.Transcript.SESSION;
import static dev.repscope.capture.Transcript.gzip;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.event.InputException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class DamagedCaptureTest {
    private static final String WHOLE = Transcript.everything();
    private static final List<MatchResult> TOKENS = Pattern.compile("\"[^\"]*\"|[\\w.-]+|\\[[^\\[\\]]*]")
            .matcher(WHOLE)
            .results()
            .toList();
    private static final List<String> HOSTILE = List.of(
            "null",
            "-1",
            "0",
            "1e308",
            "1e99999999999",
            "1e-99999999999",
            "NaN",
            "-Infinity",
            "9".repeat(2000),
            "[]",
            "{}",
            "[[1]]",
            "[null]",
            "\"\"",
            "true",
            "2147483648",
            "\"\\ud800\"",
            "\"" + "x".repeat(60_000) + "\"");

    @Test
    void aCutAtAnyByteGivesWhatCameBeforeAndSaysSo() {
        List<String> whole = Transcript.of(WHOLE).calls;
        for (byte[] saved : List.of(WHOLE.strip().getBytes(UTF_8), WHOLE.strip().getBytes(UTF_16LE))) {
            for (int length = saved.length / 5; length < saved.length; length++) {
                Transcript cut = Transcript.of(Arrays.copyOf(saved, length));

                assertThat(cut.last()).startsWith("cut: ");
                assertThat(cut.calls.subList(0, cut.calls.size() - 1))
                        .isEqualTo(whole.subList(0, cut.calls.size() - 1));
            }
        }
    }

    @Test
    void aCaptureThatRequiresNoEndIsCutOnlyWhenThatShows() {
        assertThat(Transcript.of(SESSION + "{\"e\":\"tick\",\"n\":1}").last()).isEqualTo("end[true, null]");
        assertThat(Transcript.of(SESSION + "{\"e\":\"tick\",\"n\":1").last())
                .isEqualTo("cut: the capture breaks off at line 2: the last line is unfinished");
        assertThat(Transcript.of(SESSION + "\0".repeat(5000)).last()).contains("line 2: zero bytes");
    }

    @Test
    void unfinishedGzipIsCutAndAlteredGzipIsRefused() {
        byte[] packed = gzip((SESSION + "{\"e\":\"tick\",\"n\":1}\n").getBytes(UTF_8));

        assertThat(Transcript.of(Arrays.copyOf(packed, packed.length - 4)).last())
                .endsWith("the gzip data is unfinished");
        packed[packed.length - 6] ^= 1;
        assertThatThrownBy(() -> Transcript.of(packed)).hasMessageContaining("the gzip data is damaged");
    }

    @Test
    void aLineMayReachTheLimitButNotPassIt() {
        String tick = "{\"e\":\"tick\",\"n\":1" + " ".repeat(Lines.MAX_LINE_BYTES - 18) + "}";

        assertThat(Transcript.of(SESSION + tick + "\r\n").calls).contains("tickNumber[1]");
        assertThatThrownBy(() -> Transcript.of(SESSION + " " + tick + "\n"))
                .hasMessage("match.jsonl, line 2: the line is longer than the limit of 4 MiB");
    }

    @Test
    void theOtherLimitsAreNamed() {
        assertThatThrownBy(() -> Transcript.of(SESSION + "{\"x\":" + "[".repeat(5000)))
                .hasMessageContaining("deeper than the limit of 32");
        assertThatThrownBy(() -> Transcript.of(SESSION + "{\"x\":[" + "0,".repeat(LineParser.MAX_VALUES)))
                .hasMessageContaining("the limit is 100,000");
        assertThatThrownBy(() -> Transcript.of(gzip((SESSION + "\n".repeat(40 << 20)).getBytes(UTF_8))))
                .hasMessageContaining("expands more than 500 times");
    }

    @Test
    void seededDamageGivesAResultOrAClearError() {
        int refused = 0;
        int runs = 4000;
        for (int seed = 0; seed < runs; seed++) {
            try {
                assertThat(Transcript.of(damaged(seed)).last())
                        .as("seed %d", seed)
                        .matches("(?s)(end|cut).*");
            } catch (InputException e) {
                assertThat(e.getMessage())
                        .as("seed %d", seed)
                        .startsWith("match.jsonl")
                        .doesNotContain("Feature");
                refused++;
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        assertThat(refused).isStrictlyBetween(runs / 4, runs);
    }

    private static byte[] damaged(int seed) {
        Random random = new Random(seed);
        return switch (seed % 8) {
            case 0 -> scrambled(gzip(WHOLE.getBytes(UTF_8)), random);
            case 1 -> scrambled(WHOLE.getBytes(UTF_16LE), random);
            case 2, 3 -> scrambled(WHOLE.getBytes(UTF_8), random);
            default -> withOneTokenReplaced(random).getBytes(UTF_8);
        };
    }

    private static byte[] scrambled(byte[] bytes, Random random) {
        for (int flips = 1 + random.nextInt(3); flips > 0; flips--) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
        }
        return bytes;
    }

    private static String withOneTokenReplaced(Random random) {
        MatchResult token = TOKENS.get(random.nextInt(TOKENS.size()));
        String replacement = random.nextInt(3) == 0
                ? TOKENS.get(random.nextInt(TOKENS.size())).group()
                : HOSTILE.get(random.nextInt(HOSTILE.size()));
        return WHOLE.substring(0, token.start()) + replacement + WHOLE.substring(token.end());
    }
}
