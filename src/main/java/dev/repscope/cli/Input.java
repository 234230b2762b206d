package dev.repscope.cli;

import dev.repscope.analysis.AsRecorded;
import dev.repscope.analysis.Run;
import dev.repscope.event.EventSink;
import dev.repscope.event.EventSource;
import dev.repscope.event.ReadAhead;
import dev.repscope.event.Session;
import dev.repscope.listen.FolderNames;
import dev.repscope.project.Project;
import dev.repscope.project.ProjectOverlay;
import dev.repscope.recording.Recording;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** An INPUT that is open, as a recording. */
final class Input implements AutoCloseable {
    private final Recording recording;
    private final String argument;
    private final @Nullable TemporaryFolder temporary;
    private @Nullable ProjectOverlay overlay;

    Input(Recording recording, String argument, @Nullable TemporaryFolder temporary) {
        this.recording = recording;
        this.argument = argument;
        this.temporary = temporary;
    }

    /** The match as it was recorded, with no project laid over it. */
    Recording recording() {
        return recording;
    }

    /** From now on, {@link #session} and {@link #playInto} give the match with the project's classes and maps. */
    void layUnder(Project project) {
        overlay = project.layOver(recording);
    }

    Optional<ProjectOverlay> overlay() {
        return Optional.ofNullable(overlay);
    }

    Session session() {
        return overlay == null ? recording.session() : overlay.session();
    }

    void playInto(EventSink sink, DoubleConsumer fractionDone) {
        recording.playInto(overlay == null ? sink : overlay.over(sink), fractionDone);
    }

    /** For a run that is alone on the machine. If it may use several threads, one of them decodes. */
    EventSource sourceFor(Run run, DoubleConsumer fractionDone) {
        EventSource plain = sink -> playInto(sink, fractionDone);
        return run.threads() == 1 ? plain : sink -> ReadAhead.play(plain, sink);
    }

    /** The same run, able to read this match ahead. */
    Run bind(Run run) {
        return run.recorded() != null ? run : run.on(new AsRecorded(session(), sink -> playInto(sink, fraction -> {})));
    }

    /** INPUT as the user wrote it, for a suggested command. */
    String argument() {
        return argument;
    }

    /** INPUT for a command that may be run in another folder. */
    static String fullArgument(String argument) {
        return argument.equals(Matches.STANDARD_INPUT) ? argument : fullPath(Path.of(argument));
    }

    static String fullPath(Path path) {
        return path.toAbsolutePath().normalize().toString();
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
