package dev.repscope.project;

import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.Names;
import dev.repscope.event.Session;
import dev.repscope.event.Spawn;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parts of a match that a project has a say in. */
final class RecordedParts extends IgnoringSink {
    /** A named startup actor, and how many classes had been declared or extended before it. */
    record PlacedSpawn(Spawn spawn, int declarationsBefore) {}

    final List<ClassDeclaration> declarations = new ArrayList<>();
    final List<PlacedSpawn> placed = new ArrayList<>();

    /** The folded names of the classes of all other actors. */
    final Set<String> spawnedClasses = new HashSet<>();

    private @Nullable Session session;

    Session session() {
        return Objects.requireNonNull(session);
    }

    @Override
    public void session(Session given) {
        session = given;
    }

    @Override
    public void declareClass(ClassDeclaration declaration) {
        declarations.add(declaration);
    }

    @Override
    public void spawn(Spawn spawn) {
        if (spawn.placed() && spawn.name() != null) {
            placed.add(new PlacedSpawn(spawn, declarations.size()));
        } else {
            spawnedClasses.add(Names.fold(spawn.className()));
        }
    }
}
