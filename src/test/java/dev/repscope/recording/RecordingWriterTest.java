package dev.repscope.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.ThreadMXBean;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.ClassDeclaration.Rpc;
import dev.repscope.event.EventSink;
import dev.repscope.event.EventSource;
import dev.repscope.event.RpcKind;
import dev.repscope.event.Session;
import dev.repscope.event.Spawn;
import it.unimi.dsi.fastutil.longs.LongList;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingWriterTest {
    private static final EventSource OLD = SampleMatches.wander(2, 3);
    private static final EventSource NEW = SampleMatches.wander(3, 4);
    private static final EventSource LONG = SampleMatches.wander(200, 400);

    @TempDir
    Path folder;

    @Test
    void closingWithoutAnEndKeepsTheWholeTicks() {
        try (RecordingWriter writer = RecordingWriter.create(folder, false)) {
            writeTwoTicksAndAPart(writer);
        }

        assertThat(EventLog.of(folder).subList(1, 5))
                .containsExactly(
                        "tickNumber[0]",
                        "tickNumber[15]",
                        "mark[whole]",
                        "end[false, the recording stops after tick 15 (0.500 s): its writer was closed before the match ended]");
    }

    @Test
    void cuttingShortDropsEveryPieceOfALargeUnfinishedTick() {
        try (RecordingWriter writer = RecordingWriter.create(folder, false)) {
            writeTwoTicksAndAPart(writer);
            IntStream.range(0, 200).forEach(i -> writer.mark("x".repeat(8_000)));
            writer.cutShort("the server went away");
        }

        assertThat(EventLog.of(folder))
                .endsWith(
                        "mark[whole]", "end[false, the recording stops after tick 15 (0.500 s): the server went away]");
    }

    @Test
    void anIncompleteEndKeepsTheCurrentTickAndItsReason() {
        try (RecordingWriter writer = RecordingWriter.create(folder, false)) {
            writeTwoTicksAndAPart(writer);
            writer.end(false, "why");
        }

        assertThat(EventLog.of(folder)).endsWith("tickNumber[16]", "mark[part]", "end[false, why]");
    }

    @Test
    void theFirstTickEventEndsNothing() {
        try (RecordingWriter writer = RecordingWriter.create(folder, false)) {
            writer.session(Session.of("m", 30));
            writer.mark("still tick 0");
            writer.tickAt(5);
        }

        assertThat(EventLog.of(folder)).hasSize(2).last().asString().contains("before its first whole tick");
    }

    @Test
    void oneBeingWrittenPlaysTheSameTicksEachTime() {
        try (RecordingWriter writer = RecordingWriter.create(folder, false)) {
            writeTwoTicksAndAPart(writer);
            try (Recording live = Recording.open(folder)) {
                List<String> first = EventLog.of(live);
                assertThatThrownBy(() -> RecordingWriter.create(folder, true))
                        .hasMessageContaining("still being written");
                writer.end(true, null);

                assertThat(EventLog.last(first)).endsWith("after tick 15 (0.500 s): it is still being written]");
                assertThat(EventLog.of(live)).isEqualTo(first);
            }
        }
    }

    @Test
    void forceReplacesOnlyTheRecording() throws IOException {
        SampleMatches.record(OLD, folder);
        Files.writeString(folder.resolve("notes.txt"), "mine");
        assertThatThrownBy(() -> RecordingWriter.create(folder, false)).hasMessageContaining("--force");

        try (RecordingWriter writer = RecordingWriter.create(folder, true)) {
            assertThat(EventLog.of(folder)).isEqualTo(EventLog.of(OLD));
            NEW.playInto(writer);
        }

        assertThat(EventLog.of(folder)).isEqualTo(EventLog.of(NEW));
        assertThat(folder.resolve("notes.txt")).hasContent("mine");
        assertThat(folder.toFile().list()).hasSize(RecordingFolder.FILES.size() + 1);
    }

    @Test
    void evenForceRefusesWhatIsNotARecording() throws IOException {
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
        Map<String, String> before = Folders.snapshot(folder);

        assertThatThrownBy(() -> RecordingWriter.create(folder, true)).hasMessageContaining("is not a recording");
        assertThatThrownBy(() -> RecordingWriter.create(notes, true)).hasMessageContaining("is a file");
        assertThatThrownBy(() -> RecordingWriter.create(notes.resolve("below"), true))
                .isInstanceOf(StorageException.class)
                .hasMessageStartingWith("cannot write the recording");
        assertThat(Folders.snapshot(folder)).isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"old", "empty", "new/nested match"})
    void abortingLeavesTheDiskAsItWas(String target) throws IOException {
        SampleMatches.record(OLD, folder.resolve("old"));
        Files.createDirectory(folder.resolve("empty"));
        Map<String, String> before = Folders.snapshot(folder);

        try (RecordingWriter writer = RecordingWriter.create(folder.resolve(target), true)) {
            writeTwoTicksAndAPart(writer);
            writer.abort();
        }

        assertThat(Folders.snapshot(folder)).isEqualTo(before);
    }

    @Test
    void aReadOnlyFolderGivesOneClearLine() {
        folder.toFile().setReadOnly();
        assumeTrue(!Files.isWritable(folder), "this user can write to a read-only folder");

        assertThatThrownBy(() -> RecordingWriter.create(folder, false))
                .isInstanceOf(StorageException.class)
                .hasMessageContaining("permission denied");
    }

    @Test
    void aFullDiskLeavesTheWholeTicksReadableEvenIfTheCallerAborts() {
        try (RecordingWriter writer = onASmallDisk(false)) {
            assertThatThrownBy(() -> LONG.playInto(writer))
                    .isInstanceOf(StorageException.class)
                    .hasMessage("cannot write the recording " + folder
                            + ": the disk is full (100 KB free); the whole ticks written so far can be read");
            writer.abort();
        }

        List<String> played = EventLog.of(folder);
        assertThat(EventLog.assertWholeTicksOf(EventLog.of(LONG), played)).isPositive();
        assertThat(EventLog.last(played)).contains("the disk is full");
    }

    @Test
    void aFullDiskLeavesThePreviousRecording() throws IOException {
        Map<String, String> before = Folders.snapshot(SampleMatches.record(OLD, folder));

        try (RecordingWriter writer = onASmallDisk(true)) {
            assertThatThrownBy(() -> LONG.playInto(writer)).hasMessageContaining("the disk is full");
        }

        assertThat(Folders.snapshot(folder)).isEqualTo(before);
    }

    @Test
    void aTickPastTheLimitStopsTheRecording() {
        String label = "가".repeat(8_000);
        try (RecordingWriter writer = RecordingWriter.create(folder, false)) {
            writeTwoTicksAndAPart(writer);

            assertThatThrownBy(() -> IntStream.range(0, 3_000).forEach(i -> writer.mark(label)))
                    .hasMessageContaining("too many bytes in one tick")
                    .hasMessageContaining("67,108,864");
        }

        assertThat(EventLog.last(EventLog.of(folder))).contains("after tick 15", "too many bytes in one tick");
    }

    @Test
    void aMoveTakesAtMostTenBytesOnDiskAndNoneOnTheHeap() throws IOException {
        int actors = 2_000;
        int ticks = 600;
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        try (RecordingWriter writer = RecordingWriter.create(folder, false)) {
            writer.session(Session.of("m", 30));
            IntStream.range(0, actors).forEach(id -> writer.spawn(Spawn.of(id, "Pawn", null, ActorFields.NONE)));
            for (int tick = 0; tick < ticks; tick++) {
                writer.tickNumber(tick);
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int id = 0; id < actors; id++) {
                    writer.move(id, id * 100 + tick * 20.0, id - tick * 15.5, tick * 3.0, EventSink.NO_BITS, false);
                }
                allocated += tick < ticks / 2 ? 0 : threads.getCurrentThreadAllocatedBytes() - before;
            }
            writer.end(true, null);
        }

        assertThat(allocated).isLessThan(16L * ticks / 2);
        assertThat(Files.size(folder.resolve(RecordingFolder.QUEUE))).isLessThan(10L * actors * ticks);
    }

    @Test
    void changesAndCallsWithRefsAllocateNothing() {
        int events = 200_000;
        LongList refs = LongList.of(1, 2);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (RecordingWriter writer = RecordingWriter.create(folder, false)) {
            writer.session(Session.of("m", 30));
            writer.declareClass(new ClassDeclaration(
                    "Bag",
                    null,
                    ActorFields.NONE,
                    List.of(Property.of("Items", 8)),
                    List.of(),
                    List.of(new Rpc("Give", RpcKind.CLIENT, true, 0, null)),
                    false));
            refs.forEach((long id) -> writer.spawn(Spawn.of(id, "Bag", null, ActorFields.NONE)));
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < events; i++) {
                writer.change(1, "Items", 8, i, 80, refs);
                writer.rpc(1, "Give", EventSink.NO_BITS, refs);
            }
            // The smallest object takes 16 bytes, and growing the buffers takes less than that for each event.
            assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(16L * events);
            writer.end(true, null);
        }
    }

    /** A disk that has 200 KB less free each time that it is asked. */
    private RecordingWriter onASmallDisk(boolean force) {
        AtomicLong free = new AtomicLong(700 << 10);
        return new RecordingWriter(
                TickStore.create(folder, force, path -> new DiskWatch(() -> free.addAndGet(-200 << 10))));
    }

    private static void writeTwoTicksAndAPart(EventSink sink) {
        sink.session(Session.of("m", 30));
        sink.tickNumber(0);
        sink.tickNumber(15);
        sink.mark("whole");
        sink.tickNumber(16);
        sink.mark("part");
    }
}
