package dev.repscope.explain;

import static dev.repscope.text.Units.moment;
import static dev.repscope.text.Units.precise;
import static java.util.Objects.requireNonNull;

import dev.repscope.analysis.Roster;
import dev.repscope.analysis.Window;
import dev.repscope.event.ActorClass;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassTable;
import dev.repscope.event.InputException;
import dev.repscope.event.Names;
import dev.repscope.event.Spawn;
import dev.repscope.explain.facts.Subject;
import dev.repscope.explain.facts.Subject.Entity;
import dev.repscope.explain.wording.Words;
import dev.repscope.text.Units;
import dev.repscope.world.Actor;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A first, quick reading of the match: who is in it, how long it is, and whether it is whole. */
final class MatchIndex extends Roster {
    private static final int LISTED = 8;
    private static final int MOST_NAMES = 100_000;

    /** How an actor fits what was asked for, the loosest first. */
    private enum Fit {
        NONE,
        PATTERN,
        CLASS,
        NAME,
        ID
    }

    private final Question question;
    private final String wanted;
    private final Predicate<String> pattern;
    private final ClassTable classes = new ClassTable();

    /** Only those that the question could mean, since a match may have millions. */
    private final Map<Long, Entity> actors = new LinkedHashMap<>();

    private final Set<String> actorNames = new HashSet<>();
    private Fit best = Fit.NONE;

    MatchIndex(Question question) {
        this.question = question;
        this.wanted = Objects.requireNonNullElse(question.actor(), "");
        this.pattern = Names.matching(wanted);
    }

    @Override
    public void declareClass(ClassDeclaration declaration) {
        classes.declare(declaration);
    }

    @Override
    public void spawn(Spawn spawn) {
        if (question.actor() == null) {
            return;
        }
        String className = classes.require(spawn.className()).name();
        Fit fit = fitOf(spawn.actor(), spawn.name(), className);
        if (fit.compareTo(best) > 0) {
            best = fit;
            actors.clear();
        }
        if (best == Fit.NONE) {
            actorNames.add(className);
            actorNames.add(Objects.requireNonNullElse(spawn.name(), className));
            if (actorNames.size() > MOST_NAMES) {
                actorNames.retainAll(Names.nearest(wanted, actorNames));
            }
        } else if (fit == best) {
            actors.put(
                    spawn.actor(),
                    new Entity(spawn.actor(), spawn.name(), className, seconds(), Double.POSITIVE_INFINITY));
        }
    }

    @Override
    public void destroy(long actor) {
        Entity entity = actors.get(actor);
        if (entity == null) {
            return;
        }
        Double at = question.atSeconds();
        Entity ended = entity.endedAt(seconds());
        if (actors.size() > MOST_NAMES && (at == null || !ended.existsAt(at))) {
            actors.remove(actor);
        } else {
            actors.put(actor, ended);
        }
    }

    Collection<ActorClass> classes() {
        return classes.all();
    }

    Entity connection(long id) {
        Stay stay = stayOf(id);
        return new Entity(id, stay.name(), null, stay.fromSeconds(), stay.untilSeconds());
    }

    /** The one that the question names, if it names one. Of namesakes, the one that was there in the window. */
    @Nullable
    Entity askedConnection(Window window) {
        String idOrName = question.connection();
        return idOrName == null ? null : connection(find(idOrName, window).id());
    }

    /** Whether the question names no actor, or a class or a pattern that several fit. Refuses one that none fits. */
    boolean meansManyActors() {
        return question.actor() == null
                || (candidates().size() > 1 && best.compareTo(Fit.CLASS) <= 0 && question.property() == null);
    }

    /** Whether this is one of those that the question's class or pattern means. */
    boolean means(Actor actor) {
        return fitOf(actor.id(), actor.name(), actor.type().name()) == best;
    }

    /** Refuses a name that fits nothing, or more than one thing. */
    Subject subject(Window window) {
        List<Entity> left = candidates();
        if (left.size() > 1) {
            throw new InputException("\"" + wanted + "\" matches " + Units.count(left.size(), "actor")
                    + "; give one of these ids: "
                    + Units.list(left.stream().map(MatchIndex::candidate).toList(), LISTED));
        }
        Entity actor = left.get(0);
        String property = question.property();
        return new Subject(actor, askedConnection(window), property == null ? null : declaredName(actor, property));
    }

    void requireWithinMatch(String option, double wantedSeconds) {
        if (!(wantedSeconds >= 0 && wantedSeconds < seconds() + 1 / session().tickRateHz())) {
            throw refusal(option + " " + precise(wantedSeconds) + " is outside the recording, which runs from 0 to "
                    + moment(seconds()));
        }
    }

    /** Those that fit best, and of them the ones that existed at the question's moment, if any did. */
    private List<Entity> candidates() {
        if (actors.isEmpty()) {
            String hint = wanted.matches("-?\\d+")
                    ? "; the info command lists them with --actors"
                    : Names.suggestion(wanted, actorNames);
            throw refusal("the recording has no actor \"" + wanted + "\"" + hint);
        }
        Double at = question.atSeconds();
        List<Entity> present = actors.values().stream()
                .filter(entity -> at != null && entity.existsAt(at))
                .toList();
        return present.isEmpty() ? List.copyOf(actors.values()) : present;
    }

    private String declaredName(Entity actor, String property) {
        ActorClass type = classes.require(requireNonNull(actor.className()));
        return type.properties()
                .get(type.properties().require(property, type.name()))
                .qualifiedName();
    }

    private Fit fitOf(long id, @Nullable String name, String className) {
        if (wanted.equals(Long.toString(id))) {
            return Fit.ID;
        }
        if (wanted.equalsIgnoreCase(name)) {
            return Fit.NAME;
        }
        if (wanted.equalsIgnoreCase(className)) {
            return Fit.CLASS;
        }
        boolean fits = wanted.contains("*") && (pattern.test(className) || (name != null && pattern.test(name)));
        return fits ? Fit.PATTERN : Fit.NONE;
    }

    private static String candidate(Entity entity) {
        return entity.id() + " (" + (entity.name() == null ? "" : entity.name() + ", ") + Words.stay(entity, "") + ")";
    }
}
