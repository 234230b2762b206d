package dev.repscope.replayfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.repscope.analysis.Analysis;
import dev.repscope.analysis.ClassStats;
import dev.repscope.analysis.Counter;
import dev.repscope.event.Observation;
import dev.repscope.event.RpcKind;
import dev.repscope.event.Vector;
import dev.repscope.replayfile.format.ChannelCloseReason;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A replay that a client recorded shows what that client had. Its player stands at the origin. */
class ClientReplayTest {
    private static final Vector AT_REST = new Vector(0, 0, 0);

    @TempDir
    Path folder;

    private final ReplayWriter replay = new ReplayWriter(Layout.UE_5_2.withFlags(Layout.ON_CLIENT));
    private final ChannelWriter state =
            SampleMatch.playerState(replay, 2, 7, "Ada").send();
    private final ChannelWriter pawn = pawnAt(4, 0);

    private static Vector metres(double x) {
        return new Vector(100 * x, 0, 50);
    }

    private ChannelWriter pawnAt(long netGuid, double xMetres) {
        return replay.spawn(netGuid, "Hero", metres(xMetres))
                .set("RemoteViewPitch", 0)
                .refer("PlayerState", 2)
                .refer("Controller", 100)
                .send();
    }

    /** Writes a frame every tenth of a second, as the engine does even when nothing is sent. */
    private void during(int fromSeconds, int toSeconds, Runnable frame) {
        for (int tenth = 10 * fromSeconds + 1; tenth <= 10 * toSeconds; tenth++) {
            replay.at(tenth / 10.0);
            frame.run();
        }
    }

    private void idle(int fromSeconds, int toSeconds) {
        during(fromSeconds, toSeconds, () -> {});
    }

    private Analysis analyze(String... settings) {
        return Analyzed.of(Imported.write(folder, replay.toBytes()), 30, settings)
                .analysis();
    }

    private List<Observation> observed(String setting) {
        return Imported.from(folder, replay).session.source().observations().stream()
                .filter(observation -> observation.setting().equals(setting))
                .toList();
    }

    private static ClassStats statsOf(Analysis analysis, String className) {
        return analysis.classes().stream()
                .filter(stats -> stats.name().equals(className))
                .findFirst()
                .orElseThrow();
    }

    private static void assertNothingRefuted(Analysis analysis) {
        assertThat(analysis.totals().rpcsMissed()).isZero();
        assertThat(analysis.totals().byPath()).containsEntry("closes.relevancy", 0L);
    }

    @Test
    void anOpenBeyondTheDefaultRaisesThatClassesCullDistanceAndNoOthers() {
        idle(0, 5);
        ChannelWriter tank = replay.spawn(6, "Tank", metres(400)).send();
        replay.spawn(8, "Crate", metres(145)).send();
        during(5, 15, () -> tank.call("Fire", 8).send());

        assertThat(observed("Tank:NetCullDistance"))
                .containsExactly(
                        new Observation("Tank:NetCullDistance", 41_000, 39_000, "one reached the client from 400 m"));
        assertThat(observed("Crate:NetCullDistance"))
                .extracting(Observation::value)
                .containsExactly(15_000.0);
        assertThat(observed("HeroState:NetCullDistance")).isEmpty();
        assertNothingRefuted(analyze());
    }

    @Test
    void aShorterCullDistanceStillSavesBytesAndCostsPopIn() {
        idle(0, 5);
        ChannelWriter tank =
                replay.spawn(6, "Tank", metres(400)).move(metres(400), AT_REST).send();
        int[] xMetres = {400};
        during(
                5,
                40,
                () -> tank.move(metres(--xMetres[0]), new Vector(-1000, 0, 0)).send());
        Path file = Imported.write(folder, replay.toBytes());

        ClassStats asRecorded = statsOf(Analyzed.of(file, 30).analysis(), "Tank");
        ClassStats nearer =
                statsOf(Analyzed.of(file, 30, "Tank:NetCullDistance=10000").analysis(), "Tank");

        // It is within 100 m for the last 5 s of its 35.
        assertThat(7 * nearer.counts().bunchBits())
                .isCloseTo(asRecorded.counts().bunchBits(), withinPercentage(15));
        assertThat(nearer.popInCm().percentile(50)).isCloseTo(10_000, withinPercentage(3));
    }

    /** It leaves a range of 150 m at 10 m/s, and the server keeps its channel for 5 s more. */
    @Test
    void theGracePeriodProvesNoLongerCullDistance() {
        idle(0, 5);
        ChannelWriter runner = replay.spawn(6, "Runner", metres(100))
                .move(metres(100), AT_REST)
                .send();
        int[] xMetres = {100};
        during(
                5,
                15,
                () -> runner.move(metres(++xMetres[0]), new Vector(1000, 0, 0)).send());
        runner.close(ChannelCloseReason.DESTROYED);
        idle(15, 16);

        assertThat(observed("Runner:NetCullDistance")).singleElement().satisfies(bound -> {
            assertThat(bound.proven()).isEqualTo(9_000);
            assertThat(bound.value()).isEqualTo(18_000);
        });
        assertNothingRefuted(analyze());
    }

    @Test
    void whatASpectatorReceivesProvesNoDistanceAndIsStillDelivered() {
        idle(0, 5);
        pawn.close(ChannelCloseReason.DESTROYED);
        idle(5, 6);
        ChannelWriter winner = replay.spawn(6, "Tank", metres(3000)).send();
        during(6, 20, () -> winner.call("Fire", 8).send());
        pawnAt(8, 2950);
        during(20, 30, () -> winner.call("Fire", 8).send());

        assertThat(observed("Tank:NetCullDistance"))
                .extracting(Observation::value)
                .containsExactly(6_000.0);
        assertThat(Imported.from(folder, replay).assumptions()).contains("camera is unknown for 19");
        assertNothingRefuted(analyze());
        assertThat(analyze("Tank:NetCullDistance=1000").totals().byPath()).containsEntry("closes.relevancy", 1L);
    }

    @Test
    void whatTheClientHadBeforeTheRecordingProvesNoDistance() {
        replay.spawn(6, "Chest", metres(2000)).set("Gold", 5).close(ChannelCloseReason.DORMANCY);
        idle(0, 20);

        assertThat(observed("Chest:NetCullDistance")).isEmpty();
        assertThat(statsOf(analyze(), "Chest").counts().get(Counter.OPENS)).isEqualTo(1);
    }

    @Test
    void aHeldWeaponBoundsTheCullDistanceOfItsHolder() {
        idle(0, 5);
        replay.spawn(6, "Guard", metres(300)).send();
        replay.spawn(8, "Rifle", null)
                .refer("Owner", 6)
                .refer("AttachParent", 6)
                .send();
        idle(5, 15);

        assertThat(observed("Rifle:NetCullDistance")).isEmpty();
        assertThat(statsOf(analyze(), "Rifle").counts().get(Counter.OPENS)).isEqualTo(1);
    }

    @Test
    void aTornOffActorProvesNoDistance() {
        idle(0, 5);
        replay.spawn(6, "Ragdoll", metres(20)).close(ChannelCloseReason.TEAR_OFF);
        int[] xMetres = {0};
        during(
                5,
                40,
                () -> pawn.move(metres(--xMetres[0]), new Vector(-1000, 0, 0)).send());

        assertThat(observed("Ragdoll:NetCullDistance"))
                .extracting(Observation::value)
                .containsExactly(3_000.0);
    }

    @Test
    void aCallNamedClientThatReachedSomeoneElsesActorIsAMulticast() {
        idle(0, 1);
        replay.spawn(6, "Scoreboard", null).call("ClientKillFeed", 8).send();
        pawn.call("ClientHit", 8).send();

        Imported match = Imported.from(folder, replay);

        assertThat(match.classes.get("Scoreboard").rpcs().get(0).kind()).isEqualTo(RpcKind.NET_MULTICAST);
        assertThat(match.classes.get("Hero").rpcs().get(0).kind()).isEqualTo(RpcKind.CLIENT);
        assertThat(analyze().totals().get(Counter.RPCS_DELIVERED)).isEqualTo(2);
    }

    @Test
    void aCallThatCameBeforeThePlayersOwnStateIsDelivered() {
        ReplayWriter late = new ReplayWriter(replay.layout).at(0.1);
        late.spawn(6, "Bell", metres(10)).call("Ring", 8).send();
        SampleMatch.playerState(late.at(0.4), 2, 7, "Ada").send();
        late.spawn(4, "Hero", metres(0))
                .set("RemoteViewPitch", 0)
                .refer("PlayerState", 2)
                .refer("Controller", 100)
                .send();

        Analysis analysis =
                Analyzed.of(Imported.write(folder, late.toBytes()), 30).analysis();

        assertThat(analysis.totals().get(Counter.RPCS_DELIVERED)).isEqualTo(1);
    }

    @Test
    void aBurstOfMulticastsRaisesTheCap() {
        idle(0, 5);
        ChannelWriter gun = replay.spawn(6, "Gun", metres(10)).send();
        idle(5, 6);
        for (int pellet = 0; pellet < 5; pellet++) {
            gun.call("Impact", 8).send();
        }
        idle(6, 7);

        assertThat(observed("net.MaxRPCPerNetUpdate"))
                .containsExactly(new Observation(
                        "net.MaxRPCPerNetUpdate", 5, "Gun.Impact arrived 5 times on one actor in one tick"));
        assertNothingRefuted(analyze());
        assertThat(analyze("net.MaxRPCPerNetUpdate=2").totals().rpcsMissed()).isEqualTo(3);
    }

    @Test
    void theRateCarriesWhatArrived() {
        // Ten values of 1,500 B ten times a second, against a default of 100,000 B/s.
        during(
                0,
                10,
                () -> IntStream.range(0, 10)
                        .forEach(part -> pawn.set("Blob" + part, new Bits().zeros(12_000))
                                .send()));

        assertThat(observed("NetSpeed")).extracting(Observation::proven).containsExactly(150_000.0);
        assertThat(analyze().saturatedShare()).isZero();
        assertThat(analyze("NetSpeed=100000").saturatedShare()).isGreaterThan(0.5);
    }

    @Test
    void theHeaderGivesTheEngineAndTheMapAndEachClassItsPath() {
        Imported match = Imported.from(folder, replay);

        assertThat(match.session.settings()).isEqualTo(Map.of("Engine", "5.2"));
        assertThat(match.session.source().maps()).containsExactly("/Game/Maps/Arena");
        assertThat(match.classes.get("Hero").path()).isEqualTo("/Game/Hero.Hero");
    }

    @Test
    void aChangeThatArrivedIsNotMadeToWaitAgain() {
        idle(0, 5);
        replay.at(5.2);
        state.set("Score", 1).send();
        idle(6, 8);

        assertThat(statsOf(analyze(), "HeroState").stalenessSeconds().percentile(100))
                .isLessThan(0.05);
    }

    @Test
    void anActorThatLivesForOneFrameStillArrivesWithItsCall() {
        idle(0, 5);
        replay.spawn(6, "Spark", metres(10)).close(ChannelCloseReason.DESTROYED);
        replay.spawn(8, "Grenade", metres(10)).call("Explode", 8).close(ChannelCloseReason.DESTROYED);
        idle(5, 6);

        Analysis analysis = analyze();

        assertThat(statsOf(analysis, "Spark").counts().get(Counter.OPENS)).isEqualTo(1);
        assertThat(analysis.totals().get(Counter.RPCS_DELIVERED)).isEqualTo(1);
    }

    @Test
    void aWokenActorKeepsItsChannelForAsLongAsTheFileShows() {
        ChannelWriter board = replay.spawn(6, "Board", metres(10)).close(ChannelCloseReason.DORMANCY);
        idle(0, 5);
        for (int second = 5; second < 15; second++) {
            board.reliably().call("SetText", 8).send();
            idle(second, second + 1);
        }

        assertThat(analyze().totals().get(Counter.WAKES)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({
        "ReplayMontageInfo, true",
        "PawnForReplayRelevancy, true",
        "EncryptedReplayData, true",
        "ReplaysWatched, false",
        "bAllowReplay, false",
        "MoveOverrideReplayed, false"
    })
    void propertiesNamedAsReplayOnlyAreLeftOutAndListed(String property, boolean leftOut) {
        pawn.set(property, 5).send();
        idle(0, 1);

        assertThat(Imported.from(folder, replay).assumptions().contains("left out: " + property + "."))
                .isEqualTo(leftOut);
        assertThat(statsOf(analyze(), "Hero").properties().stream()
                        .noneMatch(sent -> sent.property().name().equals(property)))
                .isEqualTo(leftOut);
    }

    /** Actors come, wander, call, sleep and go at any distance, while the player dies and respawns. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void nothingInARandomMatchIsMissedOrClosed(long seed) {
        Random random = new Random(seed);
        List<ChannelWriter> others = new ArrayList<>();
        List<ChannelWriter> pawns = new ArrayList<>(List.of(pawn));
        long[] netGuid = {200};
        during(0, 60, () -> {
            Vector anywhere = metres(random.nextInt(2000));
            int dice = random.nextInt(100);
            if (dice < 10 || others.isEmpty()) {
                others.add(replay.spawn(netGuid[0] += 2, "Thing" + random.nextInt(20), anywhere)
                        .move(anywhere, AT_REST)
                        .send());
            } else if (dice < 11 && !pawns.isEmpty()) {
                pawns.remove(0).close(ChannelCloseReason.DESTROYED);
            } else if (dice < 14 && pawns.isEmpty()) {
                pawns.add(pawnAt(netGuid[0] += 2, random.nextInt(2000)));
            } else {
                ChannelWriter other = others.get(random.nextInt(others.size()));
                switch (dice % 8) {
                    case 0 -> other.close(ChannelCloseReason.DORMANCY);
                    case 1 -> others.remove(other.call("Ping", 8).close(ChannelCloseReason.DESTROYED));
                    case 2, 3 -> other.move(anywhere, AT_REST).send();
                    default -> other.call("Ping", 8).send();
                }
            }
        });
        idle(60, 61);

        Analysis analysis = analyze();

        assertThat(analysis.totals().get(Counter.RPCS_DELIVERED)).isGreaterThan(200);
        assertNothingRefuted(analysis);
    }
}
