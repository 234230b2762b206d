package dev.repscope.cli;

import dev.repscope.listen.FolderNames;
import dev.repscope.recording.Recording;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** An INPUT that is open, as a recording. */
final class Input implements AutoCloseable {
    private final Recording recording;
    private final String argument;
    private final @Nullable TemporaryFolder temporary;

    Input(Recording recording, String argument, @Nullable TemporaryFolder temporary) {
        this.recording = recording;
        this.argument = argument;
        this.temporary = temporary;
    }

    Recording recording() {
        return recording;
    }

    /** INPUT as the user wrote it, for a suggested command. */
    String argument() {
        return argument;
    }

    /** What to call the match: the name in its session, or else its file's. This is untrusted text. */
    String name() {
        String name = recording.session().name();
        return name == null || name.isBlank() ? fileStem() : name;
    }

    /** The name in a form that is safe as one element of a path. */
    String folderName() {
        return FolderNames.safe(name());
    }

    @Override
    public void close() {
        recording.close();
        if (temporary != null) {
            temporary.close();
        }
    }

    private String fileStem() {
        Path file = Path.of(argument).toAbsolutePath().normalize().getFileName();
        if (argument.equals(Matches.STANDARD_INPUT) || file == null) {
            return "match";
        }
        return temporary == null ? file.toString() : file.toString().replaceFirst("(?i)(?<=.)\\.\\w+(\\.gz)?$", "");
    }
}
