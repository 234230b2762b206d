package dev.repscope.explain;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassTable;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.InputException;
import dev.repscope.event.LinkFields;
import dev.repscope.event.Names;
import dev.repscope.event.Session;
import dev.repscope.event.Spawn;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A first, quick reading of the match: who is in it, how long it is, and whether it is whole. */
final class Directory extends IgnoringSink {
    private static final int LISTED = 8;

    private final Question question;
    private final ClassTable classes = new ClassTable();
    private final Map<Long, Party> connections = new LinkedHashMap<>();

    /** Only those that the question could mean, since a match may have millions. */
    private final Map<Long, Party> actors = new LinkedHashMap<>();

    private final NearestNames actorNames;
    private @Nullable Session session;
    private double originSeconds = Double.NaN;
    private double seconds;
    private @Nullable String cutShort;

    Directory(Question question) {
        this.question = question;
        this.actorNames = new NearestNames(question.actor());
    }

    @Override
    public void session(Session given) {
        session = given;
    }

    Session session() {
        return Objects.requireNonNull(session);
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
        connections.put(connection, new Party(connection, name, null, seconds, Double.POSITIVE_INFINITY));
    }

    @Override
    public void disconnect(long connection, @Nullable String reason) {
        connections.computeIfPresent(connection, (id, party) -> party.endedAt(seconds));
    }

    @Override
    public void spawn(Spawn spawn) {
        String className = classes.require(spawn.className()).name();
        Party actor = new Party(spawn.actor(), spawn.name(), className, seconds, Double.POSITIVE_INFINITY);
        if (closeness(actor, question.actor()) > 0) {
            actors.put(actor.id(), actor);
        } else if (actors.isEmpty()) {
            actorNames.offer(spawn.name() != null ? spawn.name() : className);
        }
    }

    @Override
    public void destroy(long actor) {
        actors.computeIfPresent(actor, (id, party) -> party.endedAt(seconds));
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

    Party connection(long id) {
        return Objects.requireNonNull(connections.get(id));
    }

    /** Refuses a name that fits nothing, or more than one thing. */
    Subject subject() {
        Party actor = choose("actor", question.actor(), actors.values(), actorNames::suggestion);
        String wanted = question.connection();
        Party connection = wanted == null
                ? null
                : choose("connection", wanted, connections.values(), () -> connectionSuggestion(wanted));
        String property = question.property();
        return new Subject(actor, connection, property == null ? null : declaredName(actor, property));
    }

    /** A refusal that may be due to the missing end of the recording says so. */
    InputException refusal(String message) {
        return new InputException(
                message + (cutShort == null ? "" : " (the recording is cut short: " + cutShort + ")"));
    }

    private Party choose(String kind, String wanted, Collection<Party> known, Supplier<String> suggestion) {
        int best =
                known.stream().mapToInt(party -> closeness(party, wanted)).max().orElse(0);
        if (best == 0) {
            String hint = isId(wanted) && kind.equals("actor")
                    ? "; the info command lists them with --actors"
                    : suggestion.get();
            throw refusal("the recording has no " + kind + " \"" + wanted + "\"" + hint);
        }
        List<Party> matches =
                known.stream().filter(party -> closeness(party, wanted) == best).toList();
        Double at = question.atSeconds();
        List<Party> present = matches.stream()
                .filter(party -> at != null && party.existsAt(at))
                .toList();
        List<Party> left = present.isEmpty() ? matches : present;
        if (left.size() > 1) {
            throw new InputException("\"" + wanted + "\" matches " + Words.count(left.size(), kind)
                    + "; give one of these ids: "
                    + Words.list(left.stream().map(Party::candidate).toList(), LISTED));
        }
        return left.get(0);
    }

    private String connectionSuggestion(String wanted) {
        List<String> names = connections.values().stream()
                .map(Party::name)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
        if (!isId(wanted) && !names.isEmpty()) {
            return Names.suggestion(wanted, names);
        }
        List<String> all = connections.values().stream().map(Party::label).toList();
        return all.isEmpty() ? ", nor any other" : "; it has " + Words.list(all, LISTED);
    }

    private String declaredName(Party actor, String property) {
        ActorClass type = classes.require(Objects.requireNonNull(actor.className()));
        return type.properties()
                .get(type.properties().require(property, type.name()))
                .qualifiedName();
    }

    /** An id beats a name, which beats a class; 0 is no match. */
    private static int closeness(Party party, String wanted) {
        if (wanted.equals(Long.toString(party.id()))) {
            return 3;
        }
        return wanted.equalsIgnoreCase(party.name()) ? 2 : wanted.equalsIgnoreCase(party.className()) ? 1 : 0;
    }

    private static boolean isId(String text) {
        return text.matches("-?\\d+");
    }
}
