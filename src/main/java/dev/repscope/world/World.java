package dev.repscope.world;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassTable;
import dev.repscope.event.Dormancy;
import dev.repscope.event.EventSink;
import dev.repscope.event.InputException;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Names;
import dev.repscope.event.Spawn;
import dev.repscope.event.Vector;
import dev.repscope.event.View;
import dev.repscope.settings.Settings;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds a match's classes, actors and clients by their ids, and applies the events that relate one to another. */
public final class World {
    private final Settings settings;
    private final ClassTable classes = new ClassTable();
    private final List<ActorType> types = new ArrayList<>();
    private final List<Traits> traitsByType = new ArrayList<>();
    private final Map<String, ActorType> typesByName = new HashMap<>();
    private final ActorsById actors = new ActorsById();
    private final Map<String, SortedSet<Actor>> actorsByLevel = new HashMap<>();
    private final Long2ObjectMap<Client> clientsById = new Long2ObjectOpenHashMap<>();
    private final Map<String, Client> firstClientByName = new HashMap<>();
    private final List<Client> clients = new ArrayList<>();
    private final CaptureNotes captureNotes = new CaptureNotes();

    public World(Settings settings) {
        this.settings = settings;
        classes.all().forEach(this::addType);
    }

    /** By {@link ActorType#index}. */
    public List<ActorType> types() {
        return Collections.unmodifiableList(types);
    }

    /** Destroyed actors are found too, since an RPC may still be called on one (M1). */
    public Actor actor(long id) {
        return actors.get(id);
    }

    /** Those that are alive, in the order spawned. */
    public List<Actor> actors() {
        return actors.alive();
    }

    /** The {@link Actor#slot} of a living actor, without a look at it. */
    public int slotOf(long id) {
        return actors.slotOf(id);
    }

    /** The living actors of a streaming level, by ascending id. */
    public Collection<Actor> actorsIn(String level) {
        return Collections.unmodifiableCollection(
                actorsByLevel.getOrDefault(Names.fold(level), Collections.emptySortedSet()));
    }

    /** Those of the ids whose actors are still alive. */
    public List<Actor> living(LongList ids) {
        return ids.isEmpty()
                ? List.of()
                : ids.longStream()
                        .mapToObj(actors::get)
                        .filter(actor -> !actor.isDestroyed())
                        .toList();
    }

    /** Those that are connected. */
    public List<Client> clients() {
        return Collections.unmodifiableList(clients);
    }

    public Client client(long id) {
        Client client = clientsById.get(id);
        if (client == null) {
            throw new InputException("connection " + id + " is not connected");
        }
        return client;
    }

    public CaptureNotes captureNotes() {
        return captureNotes;
    }

    public void declare(ClassDeclaration declaration) {
        ActorClass declared = classes.declare(declaration);
        if (declaration.extend()) {
            declared.withSubclasses()
                    .forEach(extended -> typeNamed(extended.name()).adoptNewMembers());
        } else {
            addType(declared);
        }
    }

    public Actor spawn(Spawn spawn) {
        ActorType type = typeNamed(spawn.className());
        ActorFields fields = spawn.fields().overlaidWith(type.forcedFields());
        Dormancy dormancy = (fields.has(ActorField.NET_DORMANCY) ? fields : type.defaults()).dormancy();
        Actor actor = actors.add(spawn, type, traitsByType.get(type.index()), dormancy);
        Vector position = spawn.position();
        if (position != null) {
            actor.move(position.x(), position.y(), position.z());
        }

        apply(actor, fields);
        String level = actor.levelKey();
        if (level != null) {
            actorsByLevel
                    .computeIfAbsent(level, key -> new TreeSet<>(Comparator.comparingLong(Actor::id)))
                    .add(actor);
        }
        return actor;
    }

    /** A class setting beats every value that the recording gives that field. */
    public void set(Actor actor, ActorFields fields) {
        ActorFields forced = actor.type().forcedFields();
        apply(actor, fields.overlaidWith(forced));
        if (fields.has(ActorField.NET_DORMANCY) && !forced.has(ActorField.NET_DORMANCY)) {
            actor.setDormancy(fields.dormancy());
        }
    }

    public void destroy(Actor actor) {
        if (actor.hasBeenViewed()) {
            clients.forEach(client -> client.forget(actor));
        }
        actor.destroy();
        actors.destroyed(actor);
        String level = actor.levelKey();
        if (level != null) {
            actorsByLevel.computeIfPresent(
                    level, (key, members) -> members.remove(actor) && members.isEmpty() ? null : members);
        }
    }

    public Client connect(long id, @Nullable String name, long controller, LinkFields link) {
        Client client = new Client(id, name);
        client.update(link);
        client.viewers().get(0).setController(reference(controller));
        Client namesake = name == null ? null : firstClientByName.putIfAbsent(name, client);
        if (namesake != null && namesake.id() != id) {
            namesake.markNamesake();
            client.markNamesake();
        }
        clientsById.put(id, client);
        clients.add(client);
        return client;
    }

    public void view(Client client, View view) {
        Viewer viewer = client.view(view.player());
        if (view.controller() != null) {
            viewer.setController(reference(view.controller()));
        }
        if (view.target() != null) {
            viewer.setTarget(reference(view.target()));
        }
        if (view.position() != null) {
            viewer.setPosition(view.position());
        }
        if (view.direction() != null) {
            viewer.setDirection(view.direction());
        }
    }

    public void disconnect(Client client) {
        client.viewers().forEach(viewer -> viewer.setController(null));
        clientsById.remove(client.id());
        clients.remove(client);
    }

    private void apply(Actor actor, ActorFields fields) {
        if (fields.isEmpty()) {
            return;
        }
        actor.setTraits(actor.traits().with(fields));
        if (fields.has(ActorField.OWNER)) {
            actor.setOwner(reference(fields.actor(ActorField.OWNER)));
        }
        if (fields.has(ActorField.INSTIGATOR)) {
            actor.setInstigator(reference(fields.actor(ActorField.INSTIGATOR)));
        }
        if (fields.has(ActorField.ATTACHED_TO)) {
            actor.attachTo(reference(fields.actor(ActorField.ATTACHED_TO)));
        }
    }

    private @Nullable Actor reference(long id) {
        Actor actor = id == EventSink.NONE ? null : actor(id);
        return actor == null || actor.isDestroyed() ? null : actor;
    }

    private ActorType typeNamed(String name) {
        ActorType type = typesByName.get(name);
        return type != null
                ? type
                : Objects.requireNonNull(typesByName.get(classes.require(name).name()));
    }

    private void addType(ActorClass declared) {
        ActorType type = new ActorType(types.size(), declared, settings.forClass(declared));
        types.add(type);
        traitsByType.add(Traits.of(type));
        typesByName.put(type.name(), type);
    }
}
