package dev.repscope.explain;

import static dev.repscope.text.Units.moment;
import static dev.repscope.text.Units.precise;
import static java.util.Objects.requireNonNull;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassTable;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.InputException;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Names;
import dev.repscope.event.Session;
import dev.repscope.event.Spawn;
import dev.repscope.explain.facts.Subject;
import dev.repscope.explain.facts.Subject.Entity;
import dev.repscope.explain.wording.Words;
import dev.repscope.text.Units;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A first, quick reading of the match: who is in it, how long it is, and whether it is whole. */
final class MatchIndex extends IgnoringSink {
    private static final int LISTED = 8;
    private static final int MOST_NAMES = 100_000;

    private final Question question;
    private final ClassTable classes = new ClassTable();
    private final Map<Long, Entity> connections = new LinkedHashMap<>();

    /** Only those that the question could mean, since a match may have millions. */
    private final Map<Long, Entity> actors = new LinkedHashMap<>();

    private final Set<String> actorNames = new HashSet<>();
    private @Nullable Session session;
    private double originSeconds = Double.NaN;
    private double seconds;
    private @Nullable String cutShort;

    MatchIndex(Question question) {
        this.question = question;
    }

    @Override
    public void session(Session given) {
        session = given;
    }

    Session session() {
        return requireNonNull(session);
    }

    @Override
    public void declareClass(ClassDeclaration declaration) {
        classes.declare(declaration);
    }

    @Override
    public void tickNumber(long number) {
        seconds = number / session().tickRateHz();
    }

    @Override
    public void tickAt(double realSeconds) {
        originSeconds = Double.isNaN(originSeconds) ? realSeconds : originSeconds;
        seconds = realSeconds - originSeconds;
    }

    @Override
    public void connect(long connection, @Nullable String name, long controller, LinkFields link) {
        connections.put(connection, new Entity(connection, name, null, seconds, Double.POSITIVE_INFINITY));
    }

    @Override
    public void disconnect(long connection, @Nullable String reason) {
        connections.computeIfPresent(connection, (id, entity) -> entity.endedAt(seconds));
    }

    @Override
    public void spawn(Spawn spawn) {
        String className = classes.require(spawn.className()).name();
        Entity actor = new Entity(spawn.actor(), spawn.name(), className, seconds, Double.POSITIVE_INFINITY);
        if (closeness(actor, question.actor()) > 0) {
            actors.put(actor.id(), actor);
        } else if (actors.isEmpty()
                && actorNames.add(spawn.name() != null ? spawn.name() : className)
                && actorNames.size() > MOST_NAMES) {
            actorNames.retainAll(Names.nearest(question.actor(), actorNames));
        }
    }

    @Override
    public void destroy(long actor) {
        actors.computeIfPresent(actor, (id, entity) -> entity.endedAt(seconds));
    }

    @Override
    public void end(boolean complete, @Nullable String reason) {
        cutShort = complete ? null : Objects.requireNonNullElse(reason, "no reason was given");
    }

    /** The time of the last tick. */
    double seconds() {
        return seconds;
    }

    /** Why the recording stops early, or null if it is whole. */
    @Nullable
    String cutShort() {
        return cutShort;
    }

    Collection<ActorClass> classes() {
        return classes.all();
    }

    Entity connection(long id) {
        return requireNonNull(connections.get(id));
    }

    /** Refuses a name that fits nothing, or more than one thing. */
    Subject subject() {
        Entity actor = choose(
                "actor", question.actor(), actors.values(), () -> Names.suggestion(question.actor(), actorNames));
        String wanted = question.connection();
        Entity connection = wanted == null
                ? null
                : choose("connection", wanted, connections.values(), () -> connectionSuggestion(wanted));
        String property = question.property();
        return new Subject(actor, connection, property == null ? null : declaredName(actor, property));
    }

    void requireWithinMatch(String option, double wantedSeconds) {
        if (!(wantedSeconds >= 0 && wantedSeconds < seconds + 1 / session().tickRateHz())) {
            throw refusal(option + " " + precise(wantedSeconds) + " is outside the recording, which runs from 0 to "
                    + moment(seconds));
        }
    }

    /** A refusal that may be due to the missing end of the recording says so. */
    private InputException refusal(String message) {
        return new InputException(
                message + (cutShort == null ? "" : " (the recording is cut short: " + cutShort + ")"));
    }

    private Entity choose(String kind, String wanted, Collection<Entity> known, Supplier<String> suggestion) {
        int best = known.stream()
                .mapToInt(entity -> closeness(entity, wanted))
                .max()
                .orElse(0);
        if (best == 0) {
            String hint = isId(wanted) && kind.equals("actor")
                    ? "; the info command lists them with --actors"
                    : suggestion.get();
            throw refusal("the recording has no " + kind + " \"" + wanted + "\"" + hint);
        }
        List<Entity> matches = known.stream()
                .filter(entity -> closeness(entity, wanted) == best)
                .toList();
        Double at = question.atSeconds();
        List<Entity> present = matches.stream()
                .filter(entity -> at != null && entity.existsAt(at))
                .toList();
        List<Entity> left = present.isEmpty() ? matches : present;
        if (left.size() > 1) {
            throw new InputException("\"" + wanted + "\" matches " + Units.count(left.size(), kind)
                    + "; give one of these ids: "
                    + Units.list(left.stream().map(MatchIndex::candidate).toList(), LISTED));
        }
        return left.get(0);
    }

    private String connectionSuggestion(String wanted) {
        List<String> names = connections.values().stream()
                .map(Entity::name)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        if (!isId(wanted) && !names.isEmpty()) {
            return Names.suggestion(wanted, names);
        }
        List<String> all = connections.values().stream().map(Words::label).toList();
        return all.isEmpty() ? ", nor any other" : "; it has " + Units.list(all, LISTED);
    }

    private String declaredName(Entity actor, String property) {
        ActorClass type = classes.require(requireNonNull(actor.className()));
        return type.properties()
                .get(type.properties().require(property, type.name()))
                .qualifiedName();
    }

    /** An id beats a name, which beats a class; 0 is no match. */
    private static int closeness(Entity entity, String wanted) {
        if (wanted.equals(Long.toString(entity.id()))) {
            return 3;
        }
        return wanted.equalsIgnoreCase(entity.name()) ? 2 : wanted.equalsIgnoreCase(entity.className()) ? 1 : 0;
    }

    private static String candidate(Entity entity) {
        return entity.id() + " (" + (entity.name() == null ? "" : entity.name() + ", ") + Words.stay(entity, "") + ")";
    }

    private static boolean isId(String text) {
        return text.matches("-?\\d+");
    }
}
