package dev.repscope.replayfile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.repscope.analysis.Counter;
import dev.repscope.analysis.Counts;
import dev.repscope.event.EventSink;
import dev.repscope.event.Vector;
import dev.repscope.findings.Diagnosis;
import dev.repscope.replayfile.format.ChannelCloseReason;
import dev.repscope.replayfile.format.ReadTotals;
import dev.repscope.replayfile.format.ReplayFile;
import dev.repscope.testing.Needs;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that the engine wrote, against the figures published with them. */
class RealReplaysTest {
    private static final Map<String, Imported> IMPORTS = new HashMap<>();

    static Path find(String name) {
        return Needs.realFile("replays", name + ".replay");
    }

    private static Imported imported(String name) {
        return IMPORTS.computeIfAbsent(name, unused -> Imported.from(find(name), ReplayImporter.Options.DEFAULT));
    }

    @AfterAll
    static void releaseImports() {
        IMPORTS.clear();
    }

    @ParameterizedTest
    @CsvSource({
        // frames, packets, bunches, blocks; opens and notices, dynamic and static; actors, groups, properties, bits;
        // closes
        "shootergame-ue4.23,    4323 926 1079 1076,         22 14 0 0,         36 15 2472 135606,        9 0 0 0 0",
        "fortnite-12.00-ue4.25, 7972 8209 36071 41680,      1083 401 0 385,    1484 237 82307 4402024,   1089 0 0 0 0",
        "fortnite-19.00-ue5.0,  51211 53532 53532 64383,    1955 766 20 695,   2543 373 129057 7012538,  1884 1229 0 0 0",
        "fortnite-22.00-ue5.1,  24951 199758 199758 206574, 2169 732 304 1117, 2678 318 310062 15660498, 2512 1573 0 0 6"
    })
    void theReaderMatchesThePublishedCounts(String name, String layers, String opens, String contents, String closes)
            throws IOException {
        try (FileChannel file = FileChannel.open(find(name))) {
            ReplayFile replay = new ReplayFile(file);
            ChannelCounts counts = new ChannelCounts();
            ReadTotals totals = replay.read(counts);

            assertThat(spaced(totals.frames(), totals.packets(), totals.bunches(), counts.blocks))
                    .isEqualTo(layers);
            assertThat(spaced(counts.dynamicOpens, counts.staticOpens, counts.dynamicNotices, counts.staticNotices))
                    .isEqualTo(opens);
            assertThat(spaced(
                            counts.actors.size(),
                            replay.exports().groups().size(),
                            counts.properties,
                            counts.propertyBits))
                    .isEqualTo(contents);
            assertThat(spaced(Stream.of(ChannelCloseReason.values())
                            .mapToLong(reason -> counts.closes.getOrDefault(reason, 0L))
                            .toArray()))
                    .isEqualTo(closes);
            assertThat(totals.undecodedBunches()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "shootergame-ue4.23,    743,   2,    14,  9",
        "fortnite-12.00-ue4.25, 11427, 5015, 205, 1089",
        "fortnite-19.00-ue5.0,  22695, 7629, 630, 1884",
        "fortnite-22.00-ue5.1,  51747, 4228, 693, 2512"
    })
    void theEventsMatchThePublishedCounts(String name, int samples, int calls, int ownerUpdates, int destroyed) {
        Imported match = imported(name);
        List<String> changes = match.events("change");
        long sharedMovementCalls = changes.stream()
                .filter(line -> line.contains(" ReplicatedMovement "))
                .count();

        assertThat(match.complete).isTrue();
        assertThat(match.warnings).isEmpty();
        assertThat(match.events("connect")).hasSize(1);
        assertThat(match.moves.stream().filter(RealReplaysTest::isSample).count())
                .isEqualTo(samples);
        assertThat(match.events("rpc").size() + sharedMovementCalls + droppedClientCalls(match))
                .isEqualTo(calls);
        assertThat(changes.stream().filter(line -> line.contains(" Owner ")).count())
                .isEqualTo(ownerUpdates);
        assertThat(match.events("destroy").size()).isEqualTo(destroyed);
    }

    @ParameterizedTest
    @CsvSource({
        "shootergame-ue4.23,    20,   BotPawn_C,           372,  15.009, 2032.0 24008.0 160.2,    38.318 -1282.35 20724.86 288.06,  61.552 -3388.16 22620.97 160.15",
        "shootergame-ue4.23,    24,   PlayerPawn_C,        268,  15.009, -1712.0 18672.0 128.2,   31.899 -832.25 25634.65 781.84,   49.724 -1030.93 23017.11 320.15",
        "fortnite-12.00-ue4.25, 6194, PlayerPawn_Athena_C, 1299, 38.491, 77630.4 44049.7 80200.0, 67.369 96472.84 46305.90 4754.52, 81.939 102356.34 45961.96 1505.90",
        "fortnite-19.00-ue5.0,  5456, PlayerPawn_Athena_C, 3816, 47.004, 15610.3 24017.7 80199.3, 181.402 -51841.01 -1272.11 2389.15, 312.196 -50375.66 2038.19 2825.91",
        "fortnite-22.00-ue5.1,  8556, PlayerPawn_Athena_C, 8753, 55.362, -1992.9 31415.7 80200.0, 111.430 59486.63 -1302.36 5772.34, 151.726 56626.17 -1546.90 5349.39"
    })
    void pawnsAreAtThePublishedPositions(
            String name,
            long actor,
            String className,
            int samples,
            double opensAt,
            String spawn,
            String first,
            String second) {
        Imported match = imported(name);
        List<Imported.Move> track = match.moves.stream()
                .filter(move -> move.actor() == actor && isSample(move))
                .toList();

        assertThat(match.events("spawn")).contains(tickAt(opensAt) + " spawn " + actor + " " + className);
        assertThat(match.spawns.get(actor).position()).isEqualTo(vector(spawn));
        assertThat(track).hasSize(samples);
        for (String published : List.of(first, second)) {
            String[] timeAndPlace = published.split(" ", 2);
            assertThat(track)
                    .filteredOn(move -> move.tick() == tickAt(Double.parseDouble(timeAndPlace[0])))
                    .extracting(Imported.Move::position)
                    .contains(vector(timeAndPlace[1]));
        }
    }

    @Test
    void shooterGameHasOnePlayerWithTwoLivesAndTwoDeathBroadcasts() {
        Imported match = imported("shootergame-ue4.23");

        assertThat(match.events("connect", "view"))
                .containsExactly("12 connect Player 257", "451 view 1 24", "1645 view 1 50");
        assertThat(match.events("rpc"))
                .extracting(line -> line.replaceAll(" rpc \\d+| \\d+$", ""))
                .containsExactly(tickAt(49.821) + " BroadcastDeath", tickAt(61.665) + " BroadcastDeath");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fortnite-12.00-ue4.25", "fortnite-19.00-ue5.0", "fortnite-22.00-ue5.1"})
    void noClassIsScaledOffTheIsland(String name) {
        double islandRadiusCm = 500_000;

        assertThat(imported(name).moves.stream()
                        .mapToDouble(move -> move.position().length())
                        .max()
                        .orElseThrow())
                .isLessThan(islandRadiusCm);
    }

    @ParameterizedTest
    @CsvSource({"fortnite-12.00-ue4.25, 1484", "fortnite-19.00-ue5.0, 2721", "fortnite-22.00-ue5.1, 2901"})
    void theModelAgreesWithWhatTheClientHad(String name, long opensInTheFile) {
        Diagnosis diagnosis = Analyzed.of(find(name), 30);
        Counts totals = diagnosis.analysis().totals();

        assertThat(totals.rpcsMissed()).isZero();
        assertThat(totals.byPath()).containsEntry("closes.relevancy", 0L);
        assertThat(totals.get(Counter.OPENS)).isCloseTo(opensInTheFile, withinPercentage(1));
        assertThat(diagnosis.findings()).hasSizeLessThanOrEqualTo(8);
    }

    @Test
    void aTickRateFromTheSettingsCostsWhatImportingAtThatRateDoes() {
        Path file = find("shootergame-ue4.23");
        Counts retimed = Analyzed.of(file, 30, "NetServerMaxTickRate=120", "NetSpeed=100000")
                .analysis()
                .totals();
        Counts imported = Analyzed.of(file, 120, "NetSpeed=100000").analysis().totals();

        assertThat(retimed.get(Counter.PROPERTY_BITS))
                .isCloseTo(imported.get(Counter.PROPERTY_BITS), withinPercentage(5));
    }

    @Test
    void allPlayersOfAClientRecordingMakeValidEvents() {
        Imported match = Imported.from(find("fortnite-12.00-ue4.25"), new ReplayImporter.Options(true, true, true, 30));

        assertThat(match.events("connect")).hasSizeGreaterThan(50);
    }

    private static boolean isSample(Imported.Move move) {
        return !move.interpolated() && move.bits() != EventSink.NO_BITS;
    }

    private static long droppedClientCalls(Imported match) {
        return Pattern.compile("were left out: (\\d+)")
                .matcher(match.assumptions())
                .results()
                .mapToLong(found -> Long.parseLong(found.group(1)))
                .sum();
    }

    private static long tickAt(double seconds) {
        return (long) Math.ceil(seconds * 30);
    }

    private static Vector vector(String text) {
        double[] parts =
                Stream.of(text.split(" ", -1)).mapToDouble(Double::parseDouble).toArray();
        return new Vector(parts[0], parts[1], parts[2]);
    }

    private static String spaced(long... numbers) {
        return Arrays.stream(numbers).mapToObj(Long::toString).collect(Collectors.joining(" "));
    }
}
