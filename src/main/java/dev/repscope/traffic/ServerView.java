package dev.repscope.traffic;

import dev.repscope.event.Session;
import dev.repscope.settings.Settings;
import dev.repscope.world.Actor;
import dev.repscope.world.ActorType;
import dev.repscope.world.CaptureNotes;
import dev.repscope.world.Client;
import java.util.Collection;
import java.util.List;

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
}
