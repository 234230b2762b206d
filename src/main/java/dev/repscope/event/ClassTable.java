package dev.repscope.event;

import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The classes of one match: the engine's own, then those declared. */
public final class ClassTable {
    private final Map<String, ActorClass> byFoldedName = new LinkedHashMap<>();

    public ClassTable() {
        for (EngineClass engineClass : EngineClass.values()) {
            ActorClass parent = null;
            for (ActorClass earlier : byFoldedName.values()) {
                if (engineClass.isA(earlier.engineClass())) {
                    parent = earlier;
                }
            }
            byFoldedName.put(Names.fold(engineClass.engineName()), new ActorClass(engineClass, parent));
        }
    }

    /** Declares or extends a class. A refused declaration changes nothing. */
    public ActorClass declare(ClassDeclaration declaration) {
        return declaration.extend() ? extend(declaration) : create(declaration);
    }

    public @Nullable ActorClass find(String name) {
        return byFoldedName.get(Names.fold(name));
    }

    public ActorClass require(String name) {
        ActorClass found = find(name);
        if (found == null) {
            List<String> known = all().stream().map(ActorClass::name).toList();
            throw new InputException("unknown class \"" + name + "\"" + Names.suggestion(name, known));
        }
        return found;
    }

    /** In the order declared, so that a parent comes before its subclasses. */
    public Collection<ActorClass> all() {
        return Collections.unmodifiableCollection(byFoldedName.values());
    }

    private ActorClass create(ClassDeclaration declaration) {
        if (find(declaration.name()) != null) {
            throw new InputException("class " + declaration.name()
                    + " is already declared; to append members to it, add \"extend\":true");
        }
        String base = declaration.base();
        ActorClass parent = require(base != null ? base : EngineClass.ACTOR.engineName());
        ActorClass created = new ActorClass(declaration.name(), parent, declaration.fields(), declaration.ancestors());
        created.checkRoomFor(declaration);
        created.add(declaration);
        parent.addSubclass(created);
        byFoldedName.put(Names.fold(declaration.name()), created);
        return created;
    }

    private ActorClass extend(ClassDeclaration declaration) {
        ActorClass extended = require(declaration.name());
        List<ActorClass> family = extended.withSubclasses();
        family.forEach(type -> type.checkRoomFor(declaration));
        family.forEach(type -> type.add(declaration));
        return extended;
    }
}
