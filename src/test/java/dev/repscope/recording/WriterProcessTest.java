package dev.repscope.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.EventSink;
import dev.repscope.event.ForwardingSink;
import dev.repscope.event.InputException;
import dev.repscope.event.Session;
import dev.repscope.event.Spawn;
import java.io.BufferedReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Writers in processes of their own, which die or run into the system's limits. */
@Timeout(120)
class WriterProcessTest {
    private static final int ACTORS = 50;

    @TempDir
    Path folder;

    /** Records without end, printing the count of whole ticks as it grows. */
    static final class Endless {
        private Endless() {}

        public static void main(String[] arguments) {
            try (RecordingWriter writer = RecordingWriter.create(Path.of(arguments[0]), true)) {
                SampleMatches.wander(ACTORS, Integer.MAX_VALUE).playInto(new ForwardingSink(writer) {
                    private int wholeTicks;

                    @Override
                    public void tickAt(double seconds) {
                        super.tickAt(seconds);
                        System.out.println(wholeTicks++);
                    }
                });
            } catch (InputException e) {
                System.out.println(e.getMessage());
            }
        }
    }

    /** Spawns actors until it is refused, each owned and each moving, and keeps all or only the last few alive. */
    static final class Crowding {
        private Crowding() {}

        public static void main(String[] arguments) {
            long alive = Long.parseLong(arguments[0]);
            try (RecordingWriter writer = RecordingWriter.create(Path.of("crowd"), false)) {
                writer.session(Session.of("crowd", 30));
                writer.spawn(Spawn.of(0, "Actor", null, ActorFields.NONE));
                for (long id = 1; ; id++) {
                    writer.spawn(Spawn.of(id, "Actor", null, ActorFields.NONE.withActor(ActorField.OWNER, 0)));
                    writer.move(id, 1, 2, 3, EventSink.NO_BITS, false);
                    if (id > alive) {
                        writer.destroy(id - alive);
                    }
                    if (id % 10_000 == 0) {
                        writer.tickNumber(id / 10_000);
                    }
                }
            } catch (InputException e) {
                System.out.print(e.getMessage());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 70, 900})
    void everyCompletedTickSurvivesAKill(int killAfterTicks) throws Exception {
        int completed = killAfter(killAfterTicks, () -> {});

        List<String> played = EventLog.of(folder);
        assertThat(wholeTicks(played)).isBetween(completed, completed + 1);
        assertThat(EventLog.last(played)).contains("its writer stopped without finishing it");
    }

    @Test
    void aLiveWriterInAnotherProcessIsToldFromADeadOne() throws Exception {
        killAfter(5, () -> {
            assertThat(EventLog.last(EventLog.of(folder))).endsWith("it is still being written]");
            assertThatThrownBy(() -> RecordingWriter.create(folder, true)).hasMessageContaining("still being written");
        });
    }

    @Test
    void aKilledReplacementLeavesThePreviousRecordingAndTheNextOneClearsUp() throws Exception {
        SampleMatches.record(SampleMatches::everyEvent, folder);

        killAfter(5, () -> {});

        assertThat(EventLog.of(folder)).isEqualTo(EventLog.of(SampleMatches::everyEvent));
        RecordingWriter.create(folder, true).abort();
        assertThat(folder.toFile().list()).containsExactlyInAnyOrderElementsOf(RecordingFolder.FILES);
    }

    @Test
    void aFileThatCannotGrowGivesOneLineAndStaysReadable() throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/bin/bash")), "needs bash for ulimit");
        List<String> command = new ArrayList<>(List.of("/bin/bash", "-c", "ulimit -f 6000 && exec \"$@\"", "bash"));
        command.addAll(endless());

        List<String> lines = ChildJvm.run(command, folder).output().lines().toList();

        assertThat(EventLog.last(lines))
                .startsWith("cannot write the recording")
                .endsWith("so far can be read");
        assertThat(wholeTicks(EventLog.of(folder))).isEqualTo(Integer.parseInt(lines.get(lines.size() - 2)));
    }

    @Test
    void theLimitOnLiveActorsIsReachedInASmallHeap() throws Exception {
        assertThat(crowd(Long.MAX_VALUE))
                .isEqualTo("too many actors alive at once: 1,000,001, and the limit is 1,000,000");
    }

    @Test
    void theLimitOnAllActorsIsReachedInASmallHeap() throws Exception {
        assertThat(crowd(990_000)).isEqualTo("too many actors in one match: 3,000,001, and the limit is 3,000,000");
    }

    private String crowd(long alive) throws Exception {
        List<String> command = ChildJvm.command(ChildJvm.moduleFlags(), Crowding.class.getName(), Long.toString(alive));
        return ChildJvm.run(command, folder).output();
    }

    /** Returns the last count of whole ticks that the writer printed. */
    private int killAfter(int ticks, Runnable whileAlive) throws Exception {
        Process writer = new ProcessBuilder(endless())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (BufferedReader counts = writer.inputReader(StandardCharsets.UTF_8)) {
            int completed = 0;
            while (completed < ticks) {
                completed = Integer.parseInt(counts.readLine());
            }
            whileAlive.run();
            // Unlike the process's own method, this leaves its output open.
            writer.toHandle().destroyForcibly();
            writer.waitFor();
            return counts.lines().mapToInt(Integer::parseInt).max().orElse(completed);
        } finally {
            writer.destroyForcibly();
        }
    }

    private List<String> endless() {
        return ChildJvm.command(ChildJvm.moduleFlags(), Endless.class.getName(), folder.toString());
    }

    private static int wholeTicks(List<String> played) {
        int ticks =
                (int) played.stream().filter(event -> event.startsWith("tick")).count();
        return EventLog.assertWholeTicksOf(EventLog.of(SampleMatches.wander(ACTORS, ticks + 1)), played);
    }
}
