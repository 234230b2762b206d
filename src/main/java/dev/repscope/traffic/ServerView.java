package dev.repscope.traffic;

import dev.repscope.event.Session;
import dev.repscope.settings.Settings;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.CaptureNotes;
import dev.repscope.world.Client;
import java.util.Collection;
import java.util.List;
import java.util.function.IntConsumer;

/** What an observer may ask of the running server. */
public interface ServerView {
    Session session();

    Settings settings();

    Clock clock();

    /** Whether the match is laid on another tick rate than it was recorded at. */
    boolean isRetimed();

    /** By {@link ActorType#index}. */
    List<ActorType> types();

    /** Those that are alive, in the order spawned. */
    List<Actor> actors();

    /** Those that are connected, whether or not the observer hears of them. */
    List<Client> clients();

    /** The properties that an event has touched; the others are at their defaults. Empty once it is destroyed. */
    List<PropertyState> propertiesOf(Actor actor);

    /** The living actors that a property's present value refers to. */
    List<Actor> refsOf(Actor actor, ActorType.Property property);

    /** The living actors of a streaming level, by ascending id. */
    Collection<Actor> actorsIn(String level);

    CaptureNotes captureNotes();

    SystemProfile profile();

    Explanations explanations();

    /**
     * Between turns: runs {@code task} for each of 0 to {@code tasks} - 1 on the server's threads. Like turns, they may read
     * everything and must write nothing that they share. Each looks at about {@code pairsEach} pairs.
     */
    void inParallel(int tasks, int pairsEach, IntConsumer task);
}
