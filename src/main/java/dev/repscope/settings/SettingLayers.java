package dev.repscope.settings;

import dev.repscope.event.InputException;
import dev.repscope.event.Session;
import java.util.List;
import java.util.stream.Stream;

/** What the user gave, to be laid over a recording's own settings. Immutable. */
public final class SettingLayers {
    public static final SettingLayers NONE = new SettingLayers(List.of());

    private final List<Assignment> assignments;

    private SettingLayers(List<Assignment> assignments) {
        this.assignments = assignments;
    }

    /**
     * Adds {@code KEY=VALUE}, as {@code --set} does.
     *
     * @throws InputException for an unknown key or a bad value
     */
    public SettingLayers with(String assignment) {
        Stream<Assignment> added = Stream.of(Assignment.parse(assignment, Origin.COMMAND_LINE));
        return new SettingLayers(Stream.concat(assignments.stream(), added).toList());
    }

    public Settings resolve(Session session) {
        Given given = new Given();
        addRecorded(session, given);
        given.assignments().addAll(assignments);
        return new Settings(session, given);
    }

    /** A newer recorder may know keys that we do not, so nothing here is an error. */
    private static void addRecorded(Session session, Given given) {
        given.assignments()
                .add(new ServerAssignment(Key.NET_SERVER_MAX_TICK_RATE, session.tickRateHz(), Origin.RECORDING));
        session.settings().forEach((key, value) -> {
            try {
                given.assignments().add(Assignment.parse(key, value, Origin.RECORDING));
            } catch (InputException e) {
                given.skip(key, Origin.RECORDING, String.valueOf(e.getMessage()));
            }
        });
    }
}
