package dev.repscope.settings;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ClassDeclaration;
import dev.repscope.event.ClassTable;
import dev.repscope.event.IgnoringSink;
import dev.repscope.event.Spawn;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Collects the classes of a match that class settings can name. */
public final class ClassInventory extends IgnoringSink {
    private final ClassTable classes = new ClassTable();
    private final Set<ActorClass> used = new HashSet<>();

    @Override
    public void declareClass(ClassDeclaration declaration) {
        used.add(classes.declare(declaration));
    }

    @Override
    public void spawn(Spawn spawn) {
        used.add(classes.require(spawn.className()));
    }

    /** The engine's own classes included. */
    public Collection<ActorClass> all() {
        return classes.all();
    }

    /** Those that the match declares or spawns, parents first. */
    public List<ActorClass> ofTheGame() {
        return classes.all().stream().filter(used::contains).toList();
    }
}
