package dev.repscope.replayfile;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The same match gives the same events in every layout. */
class VersionGatesTest {
    @TempDir
    Path folder;

    static Stream<Layout> layouts() {
        return Stream.of(
                        IntStream.rangeClosed(2, 45).mapToObj(Layout.UE_5_2::withNetwork),
                        IntStream.rangeClosed(1, 6).mapToObj(file -> new Layout(file, 19, 32, 0)),
                        IntStream.rangeClosed(10, 18).mapToObj(stream -> new Layout(7, stream, 32, 0)),
                        IntStream.of(2, 8, 10, 4 | 16 | 32 | 64 | 128).mapToObj(Layout.UE_5_2::withFlags))
                .flatMap(Function.identity());
    }

    @ParameterizedTest
    @MethodSource("layouts")
    void readsTheSampleMatch(Layout layout) {
        Imported match = Imported.from(folder, SampleMatch.in(layout));

        assertThat(match.complete).isTrue();
        assertThat(match.assumptions()).doesNotContain("could not be decoded");
        assertThat(match.classes.get("Spectator").base()).isEqualTo("PlayerController");
        assertThat(match.events("connect", "rpc", "flush"))
                .containsExactly("0 connect Player 256", "3 rpc 8 Shout 17", "6 flush 1013");
        assertThat(match.events("destroy")).hasSize(2).startsWith("6 destroy 8");
        assertThat(match.events("change"))
                .contains(
                        "3 change 8 Buff_0.Stacks 32",
                        "3 change 8 Bag.Weight 32",
                        "3 change 8 Items 40",
                        "6 change 1013 bOpen 1");
        assertThat(match.spawns.get(8L).position()).isEqualTo(SampleMatch.START);
        assertThat(match.moves)
                .filteredOn(move -> !move.interpolated())
                .extracting(Imported.Move::position)
                .containsExactly(SampleMatch.START, SampleMatch.NEXT);
    }

    @ParameterizedTest
    @CsvSource({"20, 80", "32, 40"})
    void findsTheWidthOfAStreamedLevelsTransformByTrial(int networkVersion, int transformBytes) {
        ReplayWriter replay =
                new ReplayWriter(Layout.UE_5_2.withNetwork(networkVersion)).withTransformBytes(transformBytes);

        assertThat(Imported.from(folder, SampleMatch.writeTo(replay)).events("rpc"))
                .containsExactly("3 rpc 8 Shout 17");
    }

    @Test
    void readsExportsInsideABunch() {
        ReplayWriter replay = new ReplayWriter();
        Bits object =
                new Bits().bit(false).int32(1).packed(77).bits(1, 8).packed(0).string("Lamp_1");
        Bits field = new Bits()
                .bit(true)
                .int32(1)
                .packed(9)
                .bit(true)
                .string("/Game/Lamp.Lamp")
                .int32(4);
        field.bit(true).packed(0).int32(7).append(replay.layout.label("bLit", 1));
        Bits block = new Bits().bit(true).bit(true).counted(ChannelWriter.propertyList(0, new Bits().bit(true)));
        new ChannelWriter(replay, 77, "Lamp", new Bits().packed(77))
                .sendWithExports(object)
                .raw(block)
                .sendWithExports(field);

        assertThat(Imported.from(folder, replay).events("spawn", "change"))
                .containsExactly("0 spawn 77 Lamp", "0 change 77 bLit 1");
    }

    @Test
    void warnsOfAVersionNewerThanAnyVerified() {
        assertThat(Imported.from(folder, SampleMatch.in(Layout.UE_5_2)).warnings)
                .isEmpty();
        assertThat(Imported.from(folder, SampleMatch.in(Layout.UE_5_2.withNetwork(36))).warnings)
                .singleElement()
                .asString()
                .contains("network version 36");
    }
}
