package dev.repscope.report.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.repscope.analysis.Window;
import dev.repscope.event.Dormancy;
import dev.repscope.report.Reports;
import dev.repscope.testing.Blueprint;
import dev.repscope.testing.Fields;
import dev.repscope.testing.Match;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;

class MapSamplerTest {
    private static MapSampler.Samples sample(Match match, Window window) {
        MapSampler sampler = new MapSampler(window, 1);
        Reports.analyze(match, window, sampler);
        return sampler.samples();
    }

    /** Each actor's state on the first connection, read by the layout that {@link Frame} gives. */
    @SuppressWarnings("EnumOrdinal") // That layout has a state as its ordinal.
    private static Map<Long, PairState> statesIn(Frame frame) throws IOException {
        byte[] packed = Base64.getDecoder().decode(frame.packed());
        try (DataInputStream in = new DataInputStream(new InflaterInputStream(new ByteArrayInputStream(packed)))) {
            int actors = in.readInt();
            int cameras = in.readInt();
            in.skipNBytes(Integer.BYTES);
            List<Long> ids = new ArrayList<>();
            for (int i = 0; i < actors; i++) {
                ids.add((long) in.readDouble());
                in.skipNBytes(20);
            }
            in.skipNBytes(20L * cameras + Double.BYTES);
            Map<Long, PairState> states = new HashMap<>();
            for (long id : ids) {
                states.put(id, PairState.values()[in.readByte() & 7]);
            }
            return states;
        }
    }

    private static Map<Long, PairState> statesAt(double seconds, Match match) throws IOException {
        return statesIn(sample(match, new Window(seconds, seconds + 1)).frames().get(0));
    }

    @Test
    void aPausedActorIsStaleAndATemporaryOneThatTheGraphResendsIsNot() throws IOException {
        Match match = Match.exact()
                .with("Replication=Graph")
                .join(1)
                .spawn(1, "Actor", 0, 0)
                .spawn(2, "Actor", 0, 0, Fields.TEMPORARY)
                .at(16)
                .pause(1, 1, true)
                .until(96);

        assertThat(statesAt(1, match)).isEqualTo(Map.of(1L, PairState.STALE, 2L, PairState.REPLICATING));
    }

    @Test
    void eachKindOfActorHasItsStateAsTheViewerLeaves() throws IOException {
        Match match = Match.exact()
                .join(1)
                .spawn(1, "Actor", 0, 0)
                .place(2, "Actor", 0, 0)
                .spawn(3, "Actor", 0, 0, Fields.DORMANT)
                .place(4, "Actor", 0, 0, Fields.dormancy(Dormancy.INITIAL))
                .spawn(5, "Actor", 0, 0, Fields.ALWAYS_RELEVANT)
                .at(64)
                .camera(1, 50_000, 0)
                .until(400);

        assertThat(statesAt(1, match))
                .containsEntry(1L, PairState.REPLICATING)
                .containsEntry(2L, PairState.REPLICATING);
        assertThat(statesAt(4, match)).containsEntry(1L, PairState.IN_GRACE).containsEntry(2L, PairState.IN_GRACE);
        assertThat(statesAt(10, match))
                .isEqualTo(Map.of(
                        1L, PairState.ABSENT,
                        2L, PairState.STALE,
                        3L, PairState.DORMANT,
                        4L, PairState.DORMANT,
                        5L, PairState.REPLICATING));
    }

    @Test
    void anActorThatSaturationPutsOffIsStarvedUntilTheDebtIsPaid() throws IOException {
        Match match = Match.exact()
                .declare(Blueprint.actor("Blob").reliableMulticast("Send", 80_000))
                .join(1)
                .netSpeed(1, 2000)
                .spawn(7, "Blob", 0, 0)
                .at(32)
                .rpc(7, "Send")
                .until(320);

        assertThat(statesAt(2, match)).containsEntry(7L, PairState.STARVED);
        assertThat(statesAt(9, match)).containsEntry(7L, PairState.REPLICATING);
    }

    @Test
    void aDestroyedActorLeavesTheMap() throws IOException {
        Match match = Match.exact().join(1).spawn(1, "Actor", 0, 0).spawn(2, "Actor", 0, 0);

        assertThat(statesAt(2, match.at(32).destroy(1).until(100))).containsOnlyKeys(2L);
    }

    @Test
    void aLongMatchIsThinnedToEvenSteps() {
        MapSampler.Samples samples =
                sample(Match.exact(4).join(1).spawn(1, "Actor", 0, 0).until(4 * 3600), Window.WHOLE);

        assertThat(samples.stepSeconds()).isEqualTo(16);
        assertThat(samples.everyActor()).isTrue();
        assertThat(samples.frames()).hasSize(1 + 3600 / 16).allMatch(frame -> frame.seconds() % 16 == 0);
    }

    @Test
    void aCrowdIsSampledWithinTheBoundAndARareClassIsKeptWhole() throws IOException {
        Random random = new Random(1);
        Match match = Match.exact(4).join(1).spawn(0, "Pawn", 0, 0);
        for (int id = 1; id <= 3000; id++) {
            match.spawn(id, "Actor", random.nextDouble(1e6), random.nextDouble(1e6));
        }
        MapSampler.Samples samples = sample(match.until(MapSampler.MAX_FRAMES - 1), Window.WHOLE);

        assertThat(samples.everyActor()).isFalse();
        assertThat(statesIn(samples.frames().get(0)))
                .hasSize(MapSampler.MAX_ACTORS)
                .containsKey(0L);
        assertThat(samples.frames().stream()
                        .mapToInt(frame -> frame.packed().length())
                        .sum())
                .isBetween(MapSampler.MAX_CHARACTERS / 3, MapSampler.MAX_CHARACTERS);
    }

    @Test
    void onlyTheWindowIsSampled() {
        assertThat(sample(Reports.walkAway(), new Window(2, 3)).frames())
                .extracting(Frame::seconds)
                .containsExactly(2.0, 2.25, 2.5, 2.75);
    }
}
