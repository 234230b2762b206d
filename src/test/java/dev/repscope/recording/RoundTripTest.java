package dev.repscope.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.EventSink;
import dev.repscope.event.EventSource;
import dev.repscope.event.ForwardingSink;
import dev.repscope.event.Limits;
import dev.repscope.event.Session;
import dev.repscope.event.Spawn;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.openhft.chronicle.core.io.BackgroundResourceReleaser;
import net.openhft.chronicle.queue.ChronicleQueue;
import net.openhft.chronicle.queue.ExcerptTailer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
    private static final Path FIXTURE = Path.of("src/test/resources/recordings/format-1");

    @TempDir
    Path folder;

    @Test
    void everyEventComesBackExactly() throws IOException {
        for (EventSource match : List.<EventSource>of(SampleMatches::everyEvent, SampleMatches::formatTwo)) {
            Path recording = SampleMatches.record(match, Files.createTempDirectory(folder, "match"));

            assertThat(EventLog.of(recording)).isEqualTo(EventLog.of(match));
        }
    }

    @Test
    void theFixturesOfEachFormatStillOpenAndUseEveryKindOfEvent() {
        List<String> events = EventLog.of(FIXTURE);
        List<String> timed = EventLog.of(FIXTURE.resolveSibling("format-1-timed"));
        List<String> second = EventLog.of(FIXTURE.resolveSibling("format-2"));

        assertThat(events).isEqualTo(EventLog.of(SampleMatches::everyEvent));
        assertThat(timed).isEqualTo(EventLog.of(SampleMatches::timedTicks));
        assertThat(second).isEqualTo(EventLog.of(SampleMatches::formatTwo));
        for (Method kind : Stream.of(EventSink.class.getMethods())
                .filter(each -> !each.isDefault())
                .toList()) {
            assertThat(Stream.of(events, timed, second).flatMap(List::stream))
                    .anyMatch(event -> event.startsWith(kind.getName() + "["));
        }
    }

    @Test
    void aSinkThatNeedsNoMovesGetsEverythingElse() throws IOException {
        for (EventSource match : List.of(SampleMatches::everyEvent, SampleMatches.wander(300, 60))) {
            List<String> heard = new ArrayList<>();
            try (Recording recording =
                    Recording.open(SampleMatches.record(match, Files.createTempDirectory(folder, "match")))) {
                recording.playInto(new ForwardingSink(EventLog.into(heard)) {
                    @Override
                    public boolean needsMoves() {
                        return false;
                    }
                });
            }

            assertThat(heard)
                    .isEqualTo(EventLog.of(match).stream()
                            .filter(event -> !event.startsWith("move["))
                            .toList());
        }
    }

    @Test
    void movesOfEverySizeAndOrderComeBackExactly() {
        EventSource match = SampleMatches.wander(300, 60);

        assertThat(EventLog.of(SampleMatches.record(match, folder))).isEqualTo(EventLog.of(match));
    }

    @Test
    void extremeValuesComeBackExactly() {
        EventSource match = sink -> {
            sink.session(new Session(null, 0.1, Map.of(), "Iris", null));
            sink.spawn(Spawn.of(0, "Actor", null, ActorFields.NONE));
            sink.move(0, 1e10, -1e10, 1.27, Limits.MAX_BITS, false);
            sink.move(0, -1e10, 1e10, 2.55, 0, false);
            sink.mark("half a pair \ud83d, a null \0 and a whole one 😀");
            sink.end(true, "all done");
        };

        assertThat(EventLog.of(SampleMatches.record(match, folder))).isEqualTo(EventLog.of(match));
    }

    @Test
    void anEventAndATickLargerThanADocumentComeBackWhole() {
        List<Property> properties = IntStream.range(0, 5_000)
                .mapToObj(i -> Property.of("가".repeat(200) + i, 1))
                .toList();
        EventSource match = sink -> {
            sink.session(Session.of("large", 30));
            sink.declareClass(
                    new ClassDeclaration("Wide", null, ActorFields.NONE, properties, List.of(), List.of(), false));
            IntStream.range(0, 500).forEach(i -> sink.mark("x".repeat(8_000) + i));
            sink.tickNumber(1);
            sink.end(true, null);
        };

        assertThat(EventLog.of(SampleMatches.record(match, folder))).isEqualTo(EventLog.of(match));
    }

    @Test
    void readsPastTheIndexesThatChronicleAddsAlongTheWay() {
        EventSource match = SampleMatches.wander(1, 40_000);

        assertThat(EventLog.of(SampleMatches.record(match, folder))).isEqualTo(EventLog.of(match));
    }

    @Test
    void chroniclesOwnTailerFindsOneDocumentATick() {
        SampleMatches.record(SampleMatches.wander(3, 50), folder);
        int documents = 0;

        try (ChronicleQueue queue =
                        ChronicleSetup.builder(folder).readOnly(true).build();
                ExcerptTailer tailer = queue.createTailer()) {
            while (tailer.readBytes(bytes -> bytes.readSkip(bytes.readRemaining()))) {
                documents++;
            }
        }

        assertThat(documents).isEqualTo(1 + 50 + 1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRecordingIsStillWholeAfterADefaultTailerHasReadIt(boolean named) throws IOException {
        EventSource match = SampleMatches.wander(3, 50);
        Path file = SampleMatches.record(match, folder).resolve(RecordingFolder.QUEUE);
        long sealedBytes = Files.size(file);
        int documents = 0;

        try (ChronicleQueue queue = ChronicleQueue.single(folder.toString());
                ExcerptTailer tailer = named ? queue.createTailer("mine") : queue.createTailer()) {
            while (tailer.readBytes(bytes -> bytes.readSkip(bytes.readRemaining()))) {
                documents++;
            }
        }
        BackgroundResourceReleaser.releasePendingResources();

        assertThat(documents).isEqualTo(1 + 50 + 1);
        assertThat(Files.size(file)).isGreaterThan(sealedBytes);
        assertThat(EventLog.of(folder)).isEqualTo(EventLog.of(match));
    }

    @Test
    void theDiskIsReservedAheadOfTheLastDocumentAndNeverOverIt() throws IOException {
        assumeTrue(File.separatorChar == '/', "files are not sparse on Windows");
        Path file = Files.write(folder.resolve("queue"), new byte[] {1, 2, 3});

        try (Preallocation preallocation = new Preallocation(file)) {
            preallocation.cover(3, 500_000);
        }

        assertThat(Arrays.copyOf(Files.readAllBytes(file), 4)).containsExactly(1, 2, 3, 0);
        assertThat(Files.size(file)).isGreaterThan(500_003);
    }

    @Test
    void playsFromSeveralThreadsAtOnce() {
        EventSource match = SampleMatches.wander(50, 100);
        try (Recording recording = Recording.open(SampleMatches.record(match, folder))) {
            List<CompletableFuture<List<String>>> plays = IntStream.range(0, 4)
                    .mapToObj(i -> CompletableFuture.supplyAsync(
                            () -> EventLog.of(recording), task -> new Thread(task).start()))
                    .toList();

            assertThat(plays).allSatisfy(play -> assertThat(play.join()).isEqualTo(EventLog.of(match)));
            assertThat(recording.session()).isEqualTo(Session.of("wander", 30));
        }
    }

    @Test
    void progressRisesToOne() {
        List<Double> fractions = new ArrayList<>();
        try (Recording recording = Recording.open(SampleMatches.record(SampleMatches.wander(50, 100), folder))) {
            recording.playInto(EventLog.into(new ArrayList<>()), fractions::add);
        }

        assertThat(fractions).hasSize(101).isSorted().endsWith(1.0);
    }
}
