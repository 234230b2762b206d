package dev.repscope.event;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** One kind of member of a class, in the order declared, found by name whatever its letter case. */
public final class Members<T> {
    private final String kind;
    private final Function<T, String> nameOf;
    private final List<T> members = new ArrayList<>();
    private final List<String> names = new ArrayList<>();

    /** Holds each name as declared and as folded, so that the usual look-up allocates nothing. */
    private final Map<String, Integer> indexByName = new HashMap<>();

    Members(String kind, Function<T, String> nameOf) {
        this.kind = kind;
        this.nameOf = nameOf;
    }

    public List<T> all() {
        return Collections.unmodifiableList(members);
    }

    public int size() {
        return members.size();
    }

    public T get(int index) {
        return members.get(index);
    }

    /** The member's place in {@link #all}, or -1. */
    public int indexOf(String name) {
        Integer index = indexByName.get(name);
        return index != null ? index : indexByName.getOrDefault(Names.fold(name), -1);
    }

    /** As {@link #indexOf}, refusing an unknown name with the nearest known ones. */
    public int require(String name, String className) {
        int index = indexOf(name);
        if (index < 0) {
            throw new InputException("class " + className + " declares no " + kind + " \"" + name + "\""
                    + Names.suggestion(name, names));
        }
        return index;
    }

    /** The member's name as it was declared, refusing an unknown one. */
    String declaredName(String name, String className) {
        return names.get(require(name, className));
    }

    void checkNew(List<T> added, String className) {
        Set<String> seen = new HashSet<>();
        for (T member : added) {
            String name = nameOf.apply(member);
            if (indexOf(name) >= 0 || !seen.add(Names.fold(name))) {
                throw new InputException("class " + className + " already has a " + kind + " \"" + name + "\"");
            }
        }
    }

    void addAll(List<T> added) {
        for (T member : added) {
            String name = nameOf.apply(member);
            indexByName.put(name, members.size());
            indexByName.put(Names.fold(name), members.size());
            members.add(member);
            names.add(name);
        }
    }
}
