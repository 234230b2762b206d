package dev.repscope.project;

import dev.repscope.event.ActorFields;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.EventSink;
import dev.repscope.event.ForwardingSink;
import dev.repscope.event.Names;
import dev.repscope.event.Session;
import dev.repscope.event.Source;
import dev.repscope.event.Spawn;
import dev.repscope.project.RecordedParts.PlacedSpawn;
import dev.repscope.settings.Settings;
import dev.repscope.text.Units;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A project laid over one match. It rewrites the match's classes and placed actors as they stream by, so that nothing
 * after it need know of projects. All is worked out beforehand, so any number of replays can share it.
 */
public final class ProjectOverlay {
    private static final int NAMES_SHOWN = 10;
    private static final int MAX_NOTES_IN_SESSION = 200;

    private final Project project;
    private final ClassRewriter classes;
    private final PlacedSpawns placed;

    /** What stands in for each of the match's declarations. */
    private final List<List<ClassDeclaration>> declarations = new ArrayList<>();

    private final List<AppliedClass> used;
    private final List<String> changes;
    private final List<String> notes;
    private final Session session;

    ProjectOverlay(Project project, RecordedParts match) {
        this.project = project;
        Source source = Objects.requireNonNullElse(
                match.session().source(), new Source(Source.CAPTURE, "", List.of(), List.of()));
        boolean fromReplay = source.assumesClassSettings();
        List<Spawn> spawns = match.placed.stream().map(PlacedSpawn::spawn).toList();
        classes = new ClassRewriter(project, fromReplay);
        placed = new PlacedSpawns(
                new MapActors(project.files, project.notes, source.maps(), spawns), classes, fromReplay);
        Set<String> spawned = rewrite(match);
        // A class that a replay only guessed at may have no actor left.
        used = classes.applied().stream()
                .filter(type -> !fromReplay || spawned.contains(Names.fold(type.name())))
                .toList();
        changes = used.stream().flatMap(type -> type.changes().stream()).toList();
        notes = gatherNotes();
        session = sessionOver(match.session(), source, spawns.size());
    }

    /** The match's, with what the project gave and could not give among its assumptions. */
    public Session session() {
        return session;
    }

    /** A sink for the match as it was recorded, which passes it on as the project has it. */
    public EventSink over(EventSink next) {
        return new Rewriting(next);
    }

    /** Each value that the project has otherwise than a capture recorded it, as {@code PLACE: sentence}. */
    public List<String> changes() {
        return changes;
    }

    /** What could not be read or applied, as {@code PLACE: sentence}. */
    public List<String> notes() {
        return notes;
    }

    /** The match's classes under these settings. */
    public ClassListing listClasses(Settings settings) {
        return ClassListing.ofMatch(project, used, classes.classes(), settings);
    }

    /** Returns the folded names of the classes that have actors. */
    private Set<String> rewrite(RecordedParts match) {
        Set<String> spawned = new HashSet<>(match.spawnedClasses);
        for (PlacedSpawn spawn : match.placed) {
            rewriteDeclarations(match, spawn.declarationsBefore());
            spawned.add(Names.fold(placed.add(spawn.spawn())));
        }
        rewriteDeclarations(match, match.declarations.size());
        return spawned;
    }

    private void rewriteDeclarations(RecordedParts match, int count) {
        while (declarations.size() < count) {
            declarations.add(classes.declare(match.declarations.get(declarations.size())));
        }
    }

    private List<String> gatherNotes() {
        List<String> missing = used.stream()
                .filter(type -> !type.real().actor)
                .map(AppliedClass::name)
                .toList();
        if (!missing.isEmpty()) {
            project.notes.add("These classes were not read from the project, and stay as recorded or assumed: "
                    + Units.list(missing, NAMES_SHOWN));
        }
        placed.addNotesTo(project.notes);
        used.forEach(type -> project.notes.addAll(type.real().notes));
        return project.notes();
    }

    private Session sessionOver(Session recorded, Source source, int placedActors) {
        long found = used.stream().filter(type -> type.real().actor).count();
        String summary = "The project gives the settings of " + Units.count(found) + " of the match's "
                + Units.count(used.size()) + " classes"
                + (placed.count() == 0
                        ? ""
                        : ", and has " + Units.count(placed.count()) + " of its "
                                + Units.count(placedActors, "placed actor"))
                + ".";
        Stream<String> details = Stream.concat(changes.stream(), notes.stream())
                .limit(MAX_NOTES_IN_SESSION)
                .map(note -> note + ".");
        List<String> assumptions = Stream.of(Stream.of(summary), source.assumptions().stream(), details)
                .flatMap(sentences -> sentences)
                .toList();
        return new Session(
                recorded.name(),
                recorded.tickRateHz(),
                withFlushes(recorded.settings()),
                recorded.driver(),
                new Source(
                        source.kind(),
                        source.description(),
                        assumptions,
                        source.unchecked(),
                        source.maps(),
                        source.observations()));
    }

    /** A replay records no flush, but it holds a dormant actor's change only if the game flushed it. */
    private Map<String, String> withFlushes(Map<String, String> recorded) {
        Map<String, String> settings = new LinkedHashMap<>(recorded);
        for (AppliedClass type : used) {
            ActorFields fields = classes.classes().require(type.name()).fields();
            if (type.fromReplay() && (FieldValues.areDormant(fields) || placed.hasDormant(type.name()))) {
                settings.put(type.name() + ":FlushOnChange", "true");
            }
        }
        return settings;
    }

    private final class Rewriting extends ForwardingSink {
        private final Iterator<List<ClassDeclaration>> replacements = declarations.iterator();

        Rewriting(EventSink next) {
            super(next);
        }

        @Override
        public boolean needsMoves() {
            return next.needsMoves();
        }

        @Override
        public void session(Session recorded) {
            next.session(session);
        }

        /** A recording that is still being written may have gained classes since it was read. */
        @Override
        public void declareClass(ClassDeclaration recorded) {
            (replacements.hasNext() ? replacements.next() : List.of(recorded)).forEach(next::declareClass);
        }

        @Override
        public void spawn(Spawn recorded) {
            PlacedSpawns.Correction correction = placed.of(recorded.actor());
            if (correction != null) {
                correction.declarations().forEach(next::declareClass);
            }
            next.spawn(correction != null ? correction.spawn() : recorded);
        }

        /** The engine's counters measured other classes, so they cannot say how far off the model is. */
        @Override
        public void measured(long connection, long bytes, int channels, long packetsLost) {
            if (changes.isEmpty()) {
                next.measured(connection, bytes, channels, packetsLost);
            }
        }
    }
}
