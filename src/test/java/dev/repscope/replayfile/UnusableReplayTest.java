package dev.repscope.replayfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.event.InputException;
import dev.repscope.event.Vector;
import dev.repscope.replayfile.format.ChannelCloseReason;
import dev.repscope.replayfile.format.ReplayLimit;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnusableReplayTest {
    private static final Vector HERE = new Vector(1, 2, 3);

    @TempDir
    Path folder;

    private void assertRefused(byte[] file, String cause) {
        assertThatThrownBy(() -> Imported.from(folder, file, ReplayImporter.Options.DEFAULT))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("Match.replay: ", cause);
    }

    @Test
    void isToldByItsMagicNumber() {
        assertThat(ReplayImporter.hasMagic(new ReplayWriter().toBytes())).isTrue();
        assertThat(ReplayImporter.hasMagic(new byte[] {0x7F, (byte) 0xE2})).isFalse();
        assertThat(ReplayImporter.hasMagic("{\"e\":".getBytes(StandardCharsets.UTF_8)))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "true, false, is compressed by",
        "false, true, is encrypted by",
        "true, true, is compressed and encrypted"
    })
    void namesCompressionAndEncryption(boolean compressed, boolean encrypted, String cause) {
        assertRefused(Layout.UE_5_2.summary(false, compressed, encrypted).toBytes(), cause);
    }

    @Test
    void namesForeignFiles() {
        assertRefused(new Bits().int32(0x43F4EFDD).zeros(256).toBytes(), "Valorant");
        assertRefused(new Bits().zeros(5 * 32).string("TAGame.Replay_Soccar_TA").toBytes(), "Rocket League");
        assertRefused(
                "PK\3\4....".getBytes(StandardCharsets.UTF_8), "not an Unreal replay: it starts with 50 4B 03 04");
        assertRefused(new byte[0], "empty");
    }

    @Test
    void namesIris() {
        ReplayWriter replay = new ReplayWriter();
        replay.spawn(2, "Anything", null).ofKind("DataStream").send();

        assertRefused(replay.toBytes(), "Iris");
    }

    @Test
    void namesAStreamVersionThatIsTooOld() {
        assertRefused(new ReplayWriter(new Layout(3, 9, 5, 0)).toBytes(), "stream version 9");
    }

    @Test
    void refusesAReplayWithNoFrame() {
        assertRefused(
                Layout.UE_5_2
                        .summary(true, false, false)
                        .int32(0)
                        .sized(Layout.UE_5_2.header())
                        .toBytes(),
                "no whole frame: the replay is unfinished");
    }

    @Test
    void namesAMissingFile() {
        assertThatThrownBy(() -> Imported.from(folder.resolve("gone.replay"), ReplayImporter.Options.DEFAULT))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith("gone.replay: no such file");
    }

    @Test
    void anUnfinishedReplayGivesItsWholeTicks() {
        ReplayWriter replay = SampleMatch.in(Layout.UE_5_2);
        replay.stillRecording = true;
        Imported match = Imported.from(folder, replay);

        assertThat(match.complete).isFalse();
        assertThat(match.reason).contains("unfinished");
        assertThat(match.lastTick).isEqualTo(6);
    }

    @Test
    void aReplayCutAnywhereInItsLastChunkGivesTheFramesBefore() {
        byte[] whole = SampleMatch.in(Layout.UE_5_2).toBytes();
        for (int lost = 1; lost < 140; lost += 3) {
            Imported match =
                    Imported.from(folder, Arrays.copyOf(whole, whole.length - lost), ReplayImporter.Options.DEFAULT);

            assertThat(match.complete).isFalse();
            assertThat(match.reason).contains("cut short at byte " + (whole.length - lost));
            assertThat(match.lastTick).isBetween(3L, 5L);
            assertThat(match.events("rpc")).containsExactly("3 rpc 8 Shout 17");
        }
    }

    @Test
    void zerosAfterTheLastChunkAreDamage() {
        byte[] whole = SampleMatch.in(Layout.UE_5_2).toBytes();
        Imported match =
                Imported.from(folder, Arrays.copyOf(whole, whole.length + 4096), ReplayImporter.Options.DEFAULT);

        assertThat(match.reason).contains("damaged at byte " + whole.length);
        assertThat(match.events("rpc")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"NaN, goes back", "-5, goes back", "4000, limit of 3600 s"})
    void anImpossibleTimeEndsTheIntactPart(double seconds, String cause) {
        Imported match = Imported.from(folder, SampleMatch.in(Layout.UE_5_2).at(seconds));

        assertThat(match.complete).isFalse();
        assertThat(match.reason).contains(cause);
    }

    @Test
    void aBrokenBunchIsCountedAndStillClosesItsChannel() {
        ReplayWriter replay = new ReplayWriter();
        replay.spawn(2, "Box", HERE)
                .send()
                .set("Health", 1)
                .raw(new Bits().bits(-1, 11))
                .close(ChannelCloseReason.DESTROYED);
        replay.spawn(4, "Box", HERE)
                .raw(new Bits().bits(-1, 11))
                .send()
                .set("Health", 1)
                .send();
        Imported match = Imported.from(folder, replay);

        assertThat(match.events("change", "destroy"))
                .containsExactly("0 change 2 Health 32", "0 destroy 2", "0 change 4 Health 32");
        assertThat(match.warnings).anyMatch(warning -> warning.endsWith("changes are missing: 2 of 4."));
    }

    @Test
    void refusesAChunkPastTheLimitWithoutReadingIt() throws IOException {
        byte[] start = Layout.UE_5_2
                .summary(false, false, false)
                .int32(1)
                .int32(40 << 20)
                .toBytes();
        Path file = Imported.write(folder, start);
        try (RandomAccessFile grown = new RandomAccessFile(file.toFile(), "rw")) {
            grown.setLength(start.length + (40L << 20));
        }

        assertThatThrownBy(() -> Imported.from(file, ReplayImporter.Options.DEFAULT))
                .hasMessageEndingWith("limit of 33,554,432 bytes in one chunk");
    }

    @Test
    void refusesTooManyPlayers() {
        ReplayWriter replay = new ReplayWriter();
        for (int player = 1; player <= ReplayLimit.PLAYERS.most() + 1; player++) {
            SampleMatch.playerState(replay, 2L * player, player, "").send();
        }

        assertRefused(replay.toBytes(), "limit of 1,000 players");
    }

    @Test
    void refusesAMatchOfMoreThanADay() {
        ReplayWriter replay = new ReplayWriter();
        IntStream.rangeClosed(1, 25).forEach(hours -> replay.at(hours * 3600.0));

        assertRefused(replay.toBytes(), "limit of 24 hours");
    }
}
