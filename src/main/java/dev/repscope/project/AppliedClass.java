package dev.repscope.project;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.Role;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * One class of a match, and what the project has made of it.
 *
 * @param name as the match spells it
 * @param fromReplay whether the recorded values were only the importer's guesses
 * @param sources of the values that the project vouches for, by key as {@code settings} lists them
 * @param changes a sentence for each value that a capture recorded otherwise
 */
record AppliedClass(
        String name, ProjectClass real, boolean fromReplay, Map<String, String> sources, Set<String> changes) {
    static final String CONDITION = ":Condition";
    static final String RELIABLE = ":Reliable";

    AppliedClass(String name, ProjectClass real, boolean fromReplay) {
        this(name, real, fromReplay, new HashMap<>(), new LinkedHashSet<>());
    }

    /** The recorded fields, with those on top that the project knows better. */
    ActorFields fieldsOver(ActorClass recorded) {
        ActorFields before = recorded.engineClass()
                .defaults()
                .withRemoteRole(Role.SIMULATED_PROXY)
                .overlaidWith(recorded.fields());
        ActorFields fields = recorded.fields();
        for (Map.Entry<ActorField, ProjectValue> entry : real.fields.entrySet()) {
            ActorField field = entry.getKey();
            ProjectValue known = entry.getValue();
            Object was = FieldValues.get(before, field);
            boolean same = FieldValues.same(was, known.value());
            if (holds(field, known)) {
                fields = FieldValues.with(fields, field, same ? was : known.value());
                record(field.engineName(), was, known);
            } else if (same) {
                sources.put(field.engineName(), known.source());
            }
        }
        return fields;
    }

    void record(String key, Object recorded, ProjectValue known) {
        sources.put(key, known.source());
        if (!fromReplay && !FieldValues.same(recorded, known.value())) {
            changes.add((known.basis() == ProjectValue.Basis.STATED ? known.source() : real.place) + ": " + name
                    + (key.contains(":") ? "." : ":") + key + " is now " + FieldValues.format(known.value())
                    + "; the match recorded " + FieldValues.format(recorded));
        }
    }

    private boolean holds(ActorField field, ProjectValue known) {
        boolean changesLater = real.setAtRunTime.contains(field);
        if (field == ActorField.REMOTE_ROLE) {
            // A class that is in the match did replicate, so only a plain "off" in the working copy can say otherwise.
            return known.value() == Role.NONE
                    && known.basis() == ProjectValue.Basis.STATED
                    && !fromReplay
                    && !changesLater;
        }
        return switch (known.basis()) {
            case STATED -> true;
            // A capture records what is set at run time, and a replay does not.
            case DEFAULT -> !(fromReplay && changesLater);
            case DOUBTFUL -> fromReplay;
            case USUAL -> false;
        };
    }
}
