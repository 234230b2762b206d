package dev.repscope.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.event.EventSource;
import dev.repscope.event.InputException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamageTest {
    private static final int TICKS = 60;
    private static final EventSource MATCH = SampleMatches.wander(40, TICKS);
    private static final List<String> WHOLE = EventLog.of(MATCH);

    @TempDir
    static Path original;

    /** Where each document's length word is: the header's, each tick's, then the end's. */
    private static List<Integer> starts;

    @TempDir
    Path folder;

    private byte[] queue;

    @BeforeAll
    static void record() throws IOException {
        SampleMatches.record(MATCH, original);
        ByteBuffer file = littleEndian(Files.readAllBytes(original.resolve(RecordingFolder.QUEUE)));
        starts = new ArrayList<>();
        for (int at = 0; file.getInt(at) != 0; at += 4 + ((file.getInt(at) & 0x3FFF_FFFF) + 3) / 4 * 4) {
            if (file.getInt(at) < 0x4000_0000) {
                starts.add(at);
            }
        }
        assertThat(starts).hasSize(1 + TICKS + 1);
    }

    @BeforeEach
    void copy() throws IOException {
        queue = Files.readAllBytes(Folders.copy(original, folder).resolve(RecordingFolder.QUEUE));
    }

    @Test
    void aCopyIsWhole() {
        assertThat(EventLog.of(folder)).isEqualTo(WHOLE);
    }

    @Test
    void seededDamageKeepsEveryTickBeforeItAndIsNeverCalledWhole() throws IOException {
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed);
            byte[] damaged = damage(
                    seed % 5, starts.get(1) + random.nextInt(starts.get(TICKS + 1) + 50 - starts.get(1)), random);
            int firstChange = Arrays.mismatch(queue, damaged);
            long ticksBefore =
                    starts.stream().skip(2).filter(end -> end <= firstChange).count();

            int ticks = EventLog.assertWholeTicksOf(WHOLE, play(damaged));

            // One more if the damage fell in the padding after a tick.
            assertThat((long) ticks).as("seed %d", seed).isBetween(ticksBefore, ticksBefore + 1);
        }
    }

    @Test
    void damageBeforeTheFirstTickLosesNoTickUnlessItIsInTheSession() throws IOException {
        for (int at = 0; at < starts.get(0); at += 97) {
            assertThat(EventLog.assertWholeTicksOf(WHOLE, play(flipped(at)))).isEqualTo(TICKS);
        }
        for (int at = starts.get(0); at < starts.get(1) - 3; at++) {
            byte[] damaged = flipped(at);
            assertThatThrownBy(() -> play(damaged))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("nothing in the recording");
        }
    }

    @Test
    @Timeout(60)
    void mutationsWithAMendedChecksumGiveAResultOrAClearError() throws IOException {
        int refused = 0;
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed);
            int start = starts.get(seed % 4 == 0 ? random.nextInt(2) : random.nextInt(starts.size()));
            byte[] mutant = queue.clone();
            int length = littleEndian(mutant).getInt(start);
            for (int i = 0; i < 3; i++) {
                mutant[start + 4 + random.nextInt(Document.KIND_OFFSET, length)] ^= (byte) random.nextInt(1, 256);
            }
            try {
                assertThat(EventLog.last(play(withChecksumMended(mutant, start))))
                        .startsWith("end[false, ");
            } catch (InputException e) {
                assertThat(e).hasMessageContaining(folder.toString());
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 399);
    }

    @Test
    void theReasonSaysWhereItStopsAndWhy() throws IOException {
        assertThat(EventLog.last(play(flipped(starts.get(10) + 20))))
                .isEqualTo("end[false, the recording stops after tick 8 (2.000 s): it is damaged: document 10, at byte "
                        + starts.get(10) + " of its queue file, fails its checksum]");
    }

    @Test
    void aDocumentThatChronicleWouldSkipIsMissed() throws IOException {
        queue[starts.get(10) + 3] |= 0x40;

        assertThat(EventLog.last(play(queue))).contains("after tick 8", "is missing, and document 11 is in its place");
    }

    @Test
    void aZeroedChronicleHeaderLosesNoTick() throws IOException {
        Arrays.fill(queue, 0, 512, (byte) 0);

        assertThat(EventLog.assertWholeTicksOf(WHOLE, play(queue))).isEqualTo(TICKS);
    }

    @ParameterizedTest
    @ValueSource(strings = {RecordingFolder.METADATA, RecordingFolder.MANIFEST})
    void aMissingSideFileLosesNoTickAndIsNamed(String name) throws IOException {
        Files.delete(folder.resolve(name));
        List<String> played = EventLog.of(folder);

        assertThat(EventLog.assertWholeTicksOf(WHOLE, played)).isEqualTo(TICKS);
        assertThat(EventLog.last(played)).contains(name + " is missing");
    }

    @Test
    void aMissingOrEmptyQueueFileIsRefused() throws IOException {
        assertThatThrownBy(() -> play(new byte[0])).hasMessageContaining("holds no RepScope header");
        Files.delete(folder.resolve(RecordingFolder.QUEUE));

        assertThat(Recording.isRecording(folder)).isTrue();
        assertThatThrownBy(() -> Recording.open(folder)).hasMessageContaining("19700101F.cq4 is missing");
    }

    @Test
    void zerosMayFollowTheSealedQueueButNothingElse() throws IOException {
        byte[] grown = Arrays.copyOf(queue, queue.length + 200_000);
        assertThat(play(grown)).isEqualTo(WHOLE);

        grown[grown.length - 1] = 1;
        assertThat(EventLog.assertWholeTicksOf(WHOLE, play(grown))).isEqualTo(TICKS);
    }

    @Test
    void aManifestWithWindowsLineEndsIsStillWhole() throws IOException {
        Path manifest = folder.resolve(RecordingFolder.MANIFEST);
        Files.writeString(manifest, Files.readString(manifest).replace("\n", "\r\n"));

        assertThat(EventLog.of(folder)).isEqualTo(WHOLE);
    }

    @Test
    void aNewerFormatSaysWhatItNeeds() {
        queue[starts.get(0) + 4 + Document.PAYLOAD_OFFSET + Long.BYTES] = 3;

        assertThatThrownBy(() -> play(withChecksumMended(queue, starts.get(0))))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith(
                        "is a recording of format 3, and this release reads up to format 2; it needs a newer RepScope");
    }

    @Test
    void readingChangesNothingOnDiskAndNeedsNoWritePermission() throws IOException {
        Files.write(folder.resolve(RecordingFolder.QUEUE), Arrays.copyOf(queue, starts.get(20)));
        RecordingFolder.FILES.forEach(name -> folder.resolve(name).toFile().setReadOnly());
        folder.toFile().setReadOnly();
        Map<String, String> before = Folders.snapshot(folder);

        assertThat(EventLog.assertWholeTicksOf(WHOLE, EventLog.of(folder))).isEqualTo(19);
        assertThatThrownBy(() -> Recording.open(folder.resolve("absent")))
                .hasMessageEndingWith("absent does not exist");
        assertThat(Folders.snapshot(folder)).isEqualTo(before);
    }

    private byte[] damage(int kind, int at, Random random) {
        byte[] damaged = flipped(at);
        int end = Math.min(queue.length, at + 1 + random.nextInt(600));
        switch (kind) {
            case 0 -> damaged = Arrays.copyOf(queue, at);
            case 1 -> Arrays.fill(damaged, at + 1, end, (byte) 0);
            case 2 -> System.arraycopy(queue, end, damaged, at + 1, queue.length - end);
            case 3 -> {
                damaged = queue.clone();
                littleEndian(damaged)
                        .putInt(starts.get(random.nextInt(1, starts.size())), random.nextInt() >>> random.nextInt(20));
            }
            default -> damaged[at] = (byte) (queue[at] ^ (1 << random.nextInt(8)));
        }
        return damaged;
    }

    private byte[] flipped(int at) {
        byte[] damaged = queue.clone();
        damaged[at] ^= 0x55;
        return damaged;
    }

    private List<String> play(byte[] content) throws IOException {
        Files.write(folder.resolve(RecordingFolder.QUEUE), content);
        return EventLog.of(folder);
    }

    private static byte[] withChecksumMended(byte[] file, int start) {
        CRC32C checksum = new CRC32C();
        checksum.update(file, start + 8, littleEndian(file).getInt(start) - 4);
        littleEndian(file).putInt(start + 4, (int) checksum.getValue());
        return file;
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
