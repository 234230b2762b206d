package dev.repscope.cli;

import dev.repscope.capture.CaptureReader;
import dev.repscope.recording.Recording;
import dev.repscope.recording.RecordingWriter;
import dev.repscope.replayfile.ReplayImporter;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A match in one of the three forms that an INPUT can have. */
sealed interface MatchInput extends AutoCloseable {
    /** Writes it all, or as far as it goes, and finishes the recording. */
    void recordInto(RecordingWriter writer, Progress progress);

    /** False for a pipe: what is not recorded now is lost. */
    default boolean canBeReadAgain() {
        return true;
    }

    @Override
    default void close() throws IOException {}

    record Recorded(Path folder) implements MatchInput {
        @Override
        public void recordInto(RecordingWriter writer, Progress progress) {
            try (Recording recording = Recording.open(folder)) {
                recording.playInto(writer, progress::update);
            }
        }
    }

    record Capture(InputFile file, Terminal terminal) implements MatchInput {
        @Override
        public void recordInto(RecordingWriter writer, Progress progress) {
            new CaptureReader(file.stream(progress), file.name(), terminal::warn).playInto(writer, writer::cutShort);
        }

        @Override
        public boolean canBeReadAgain() {
            return file.path() != null;
        }

        @Override
        public void close() throws IOException {
            file.close();
        }
    }

    /** {@code copy} holds a replay that came through a pipe. */
    record Replay(ReplayImporter importer, @Nullable TemporaryFolder copy) implements MatchInput {
        @Override
        public void recordInto(RecordingWriter writer, Progress progress) {
            importer.playInto(writer);
        }

        @Override
        public void close() {
            if (copy != null) {
                copy.close();
            }
        }
    }
}
