package dev.repscope.event;

import java.util.List;

/**
 * Where a match came from, and how far to trust it.
 *
 * @param kind one word, such as {@code replay}, {@code plugin} or {@code generated}
 * @param assumptions sentences on what the source had to assume
 * @param unchecked sentences on what the source cannot show, so that no report can rule it out
 * @param maps the maps that the match was played on, in order, such as {@code /Game/Maps/Sanctuary}
 * @param observations what the source proves about settings that it does not hold
 */
public record Source(
        String kind,
        String description,
        List<String> assumptions,
        List<String> unchecked,
        List<String> maps,
        List<Observation> observations) {
    /** The kind of a source that does not name one. */
    public static final String CAPTURE = "capture";

    public static final String REPLAY = "replay";
    public static final String GENERATED = "generated";

    public Source {
        assumptions = List.copyOf(assumptions);
        unchecked = List.copyOf(unchecked);
        maps = List.copyOf(maps);
        observations = List.copyOf(observations);
    }

    /** A source that names no map and has observed nothing. */
    public Source(String kind, String description, List<String> assumptions, List<String> unchecked) {
        this(kind, description, assumptions, unchecked, List.of(), List.of());
    }

    /** A replay holds no class settings, flushes or forced updates, so whatever rests on them is a guess. */
    public boolean assumesClassSettings() {
        return kind.equals(REPLAY);
    }

    /** Only a client's replay has observations. All in it arrived, and its times are those of arrival. */
    public boolean recordedOnClient() {
        return kind.equals(REPLAY) && !observations.isEmpty();
    }
}
