package dev.repscope.api;

import dev.repscope.event.Observation;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a recording says about the match as a whole. */
public final class SessionSpec {
    private final String name;
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final List<String> maps = new ArrayList<>();
    private final List<Observation> observations = new ArrayList<>();
    private double tickRateHz = Session.DEFAULT_TICK_RATE_HZ;
    private @Nullable String driver;
    private @Nullable Source source;

    private SessionSpec(String name) {
        this.name = name;
    }

    /** A match with the name that its report will carry. */
    public static SessionSpec named(String name) {
        return new SessionSpec(name);
    }

    /** The server's NetServerMaxTickRate; 30 if not given. */
    public SessionSpec tickRate(double hertz) {
        tickRateHz = hertz;
        return this;
    }

    /** A setting that the server ran with, spelt as for {@code --set}. */
    public SessionSpec setting(String key, String value) {
        settings.put(key, value);
        return this;
    }

    /** Names a replication system other than the default one, such as Iris. */
    public SessionSpec driver(String name) {
        driver = name;
        return this;
    }

    /**
     * Says in the report where the match came from.
     *
     * @param kind one word, such as {@code plugin}
     * @param description one sentence
     * @param assumptions sentences on what the source had to assume
     * @param unchecked sentences on what it cannot show
     */
    public SessionSpec source(String kind, String description, List<String> assumptions, List<String> unchecked) {
        source = new Source(kind, description, assumptions, unchecked);
        return this;
    }

    /** A map that the match was played on, such as {@code /Game/Maps/Sanctuary}. Call it for each, in order. */
    public SessionSpec map(String path) {
        maps.add(path);
        return this;
    }

    /**
     * A lower bound on a setting that you could not read.
     *
     * @param least the least value at which the model sends all that you saw arrive
     * @param proven the least that the game's own value can have been, allowing for what you could not see
     */
    public SessionSpec observed(String key, double least, double proven, String evidence) {
        observations.add(new Observation(key, least, proven, evidence));
        return this;
    }

    Session toEvent() {
        return new Session(name, tickRateHz, settings, driver, fullSource());
    }

    private @Nullable Source fullSource() {
        if (maps.isEmpty() && observations.isEmpty()) {
            return source;
        }
        Source given = source != null ? source : new Source(Source.CAPTURE, "", List.of(), List.of());
        return new Source(
                given.kind(), given.description(), given.assumptions(), given.unchecked(), maps, observations);
    }
}
