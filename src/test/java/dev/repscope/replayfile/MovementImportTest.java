package dev.repscope.replayfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.repscope.event.EventSink;
import dev.repscope.event.Vector;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovementImportTest {
    private static final Vector AT_REST = new Vector(0, 0, 0);
    private static final Vector WALKING = new Vector(300, 0, 0);

    @TempDir
    Path folder;

    private final ReplayWriter replay = new ReplayWriter();

    private static Vector atX(double x) {
        return new Vector(x, 500, 50);
    }

    private ChannelWriter walkerAtOrigin(Vector velocity) {
        return replay.spawn(2, "Walker", atX(0)).move(atX(0), velocity).send();
    }

    private List<Imported.Move> interpolated() {
        return Imported.from(folder, replay).moves.stream()
                .filter(Imported.Move::interpolated)
                .toList();
    }

    @Test
    void ticksBetweenTwoSamplesGetMadeUpMoves() {
        ChannelWriter walker = walkerAtOrigin(WALKING);
        replay.at(0.1);
        walker.move(atX(30), WALKING).send();
        Imported match = Imported.from(folder, replay);

        assertThat(match.moves)
                .extracting(Imported.Move::tick, move -> move.position().x(), Imported.Move::interpolated)
                .containsExactly(
                        tuple(0L, 0.0, false), tuple(1L, 10.0, true), tuple(2L, 20.0, true), tuple(3L, 30.0, false));
        assertThat(match.assumptions()).contains("makes up 50.0% of the movement data");
    }

    @Test
    void interpolationCanBeTurnedOffAndTheTickRateChosen() {
        ChannelWriter walker = walkerAtOrigin(WALKING);
        replay.at(0.11);
        walker.move(atX(30), WALKING).send();
        Imported match = Imported.from(folder, replay.toBytes(), new ReplayImporter.Options(false, false, false, 60));

        assertThat(match.session.tickRateHz()).isEqualTo(60);
        assertThat(match.moves).extracting(Imported.Move::tick).containsExactly(0L, 7L);
    }

    @Test
    void aTeleportIsNotInterpolated() {
        ChannelWriter walker = walkerAtOrigin(WALKING);
        replay.at(0.1);
        walker.move(atX(5_000), WALKING).send();

        assertThat(interpolated()).isEmpty();
    }

    @Test
    void aPauseIsNotInterpolated() {
        ChannelWriter walker = walkerAtOrigin(AT_REST);
        for (int step = 0; step < 3; step++) {
            replay.at(0.8 + step * 0.1);
            walker.move(atX(30 + step * 30), WALKING).send();
        }

        assertThat(interpolated()).extracting(Imported.Move::tick).containsExactly(25L, 26L, 28L, 29L);
    }

    @Test
    void samplesOverASecondApartAreNotJoined() {
        ChannelWriter walker = walkerAtOrigin(WALKING);
        replay.at(1.5);
        walker.move(atX(450), WALKING).send();

        assertThat(interpolated()).isEmpty();
    }

    @Test
    void fastSharedReplicationIsMovementAndKeepsItsSize() {
        ChannelWriter walker = walkerAtOrigin(WALKING);
        replay.at(0.03);
        walker.call("FastSharedReplication", 199).send();
        replay.at(0.1);
        walker.move(atX(30), WALKING).send();
        Imported match = Imported.from(folder, replay);

        assertThat(match.events("change", "rpc")).containsExactly("1 change 2 ReplicatedMovement 200");
        assertThat(match.session.source().assumptions())
                .anyMatch(note -> note.contains("fast shared path") && note.endsWith(": 1."));
        assertThat(match.moves)
                .filteredOn(move -> move.tick() == 1)
                .extracting(Imported.Move::bits)
                .containsExactly(EventSink.NO_BITS);
    }

    @ParameterizedTest
    @CsvSource({"11, 1", "11, 10", "11, 100", "32, 1", "32, 10", "32, 100"})
    void theScaleIsFoundFromTheSpawnLocation(int networkVersion, int scale) {
        ReplayWriter scaled = new ReplayWriter(Layout.UE_5_2.withNetwork(networkVersion));
        scaled.spawn(2, "Ball", atX(70))
                .set("ReplicatedMovement", scaled.layout.movement(atX(70), scale, WALKING, false))
                .send();
        Imported match = Imported.from(folder, scaled);

        assertThat(match.moves).extracting(Imported.Move::position).containsExactly(atX(70));
        assertThat(match.assumptions()).doesNotContain("position scale");
    }

    @ParameterizedTest
    @CsvSource({"1, 30000", "10, 30000", "100, 30000"})
    void withNoSpawnLocationTheScaleIsTheCoarsestThatStaysOnTheMap(int scale, double x) {
        replay.place("Ball_1", "Ball")
                .set("ReplicatedMovement", replay.layout.movement(atX(x), scale, WALKING, true))
                .send();
        Imported match = Imported.from(folder, replay);

        assertThat(match.moves).extracting(Imported.Move::position).containsExactly(atX(x));
        assertThat(match.events("set")).containsExactly("0 set 1001 {REP_PHYSICS=true}");
        assertThat(match.assumptions()).contains("position scale", "1 (Ball)");
    }

    @Test
    void movementThatDoesNotDecodeStillCostsItsBits() {
        walkerAtOrigin(WALKING).set("ReplicatedMovement", new Bits().zeros(5)).send();
        Imported match = Imported.from(folder, replay);

        assertThat(match.events("change")).containsExactly("0 change 2 ReplicatedMovement 5");
        assertThat(match.warnings).anyMatch(warning -> warning.startsWith("Movement values that could not be decoded"));
    }
}
