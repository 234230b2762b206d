package dev.repscope.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.repscope.event.EventSource;
import dev.repscope.event.IgnoringSink;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplacementTest {
    /** Both have the same session. */
    private static final EventSource OLD = SampleMatches.wander(2, 3);

    private static final EventSource NEW = SampleMatches.wander(3, 3);

    @TempDir
    Path folder;

    @BeforeEach
    void recordTheOldMatch() {
        SampleMatches.record(OLD, folder);
    }

    @ParameterizedTest
    @ValueSource(strings = {RecordingFolder.QUEUE, RecordingFolder.METADATA, RecordingFolder.MANIFEST})
    void aFailedMoveKeepsTheNewRecordingAndTheOldFiles(String blocked) throws IOException {
        Files.delete(folder.resolve(blocked));
        Files.createDirectories(folder.resolve(blocked).resolve("in the way"));
        Map<String, String> before = Folders.snapshot(folder);

        for (String name : List.of("new-recording", "new-recording-2")) {
            assertThatThrownBy(this::replace)
                    .isInstanceOf(StorageException.class)
                    .hasMessageContaining(blocked)
                    .hasMessageEndingWith("the new recording is kept in " + folder.resolve(name));
            assertThat(EventLog.of(folder.resolve(name))).isEqualTo(EventLog.of(NEW));
        }
        assertThat(Folders.snapshot(folder)).containsAllEntriesOf(before);
    }

    @Test
    void whatAKilledRunLeftIsCleared() throws IOException {
        Path left = SampleMatches.record(OLD, new Replacement(folder).folder());
        Files.move(left.resolve(RecordingFolder.MANIFEST), left.resolve(RecordingFolder.MANIFEST + ".old"));

        replace();

        assertThat(folder.toFile().list()).containsExactlyInAnyOrderElementsOf(RecordingFolder.FILES);
    }

    @Test
    void aFinishedRecordingThatWasNeverMovedIsNotCleared() {
        SampleMatches.record(OLD, new Replacement(folder).folder());

        replace();

        assertThat(EventLog.of(folder.resolve("new-recording"))).isEqualTo(EventLog.of(OLD));
        assertThat(EventLog.of(folder)).isEqualTo(EventLog.of(NEW));
    }

    @Test
    void aPlayAfterAReplacementFailsBeforeItsFirstEvent() {
        List<String> played = new ArrayList<>();
        try (Recording recording = Recording.open(folder)) {
            replace();

            assertThatThrownBy(() -> recording.playInto(EventLog.into(played)))
                    .hasMessageContaining(folder + " was replaced");
        }
        assertThat(played).isEmpty();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "an open file cannot be replaced")
    void aReplacementDuringAPlayIsNotCalledDamage() {
        IgnoringSink replacing = new IgnoringSink() {
            @Override
            public void tickAt(double seconds) {
                replace();
            }
        };
        try (Recording recording = Recording.open(folder)) {
            assertThatThrownBy(() -> recording.playInto(replacing)).hasMessageContaining("was replaced");
        }
    }

    @Test
    void otherTicksAreNoticedWithNoManifestToTell(@TempDir Path other) throws IOException {
        Files.delete(folder.resolve(RecordingFolder.MANIFEST));
        Path otherQueue = SampleMatches.record(NEW, other).resolve(RecordingFolder.QUEUE);
        try (Recording recording = Recording.open(folder)) {
            assertThat(EventLog.of(recording)).isEqualTo(EventLog.of(recording));
            Files.copy(otherQueue, folder.resolve(RecordingFolder.QUEUE), StandardCopyOption.REPLACE_EXISTING);

            assertThatThrownBy(() -> EventLog.of(recording)).hasMessageContaining("was replaced");
        }
    }

    private void replace() {
        try (RecordingWriter writer = RecordingWriter.create(folder, true)) {
            NEW.playInto(writer);
        }
    }
}
