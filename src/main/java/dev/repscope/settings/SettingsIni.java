package dev.repscope.settings;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorField;
import dev.repscope.event.ActorFields;
import dev.repscope.event.EngineClass;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** Writes settings as the text of an ini file. */
public final class SettingsIni {
    private static final List<ActorField> LISTED_FLAGS =
            List.of(ActorField.ALWAYS_RELEVANT, ActorField.ONLY_RELEVANT_TO_OWNER, ActorField.USE_OWNER_RELEVANCY);

    private static final String HOW_TO_EDIT = """
            ; Copy each value from the class's Replication defaults, then pass this file back with --ini.
            ; A line sets nothing while its value equals the one after "assumed". To set that very value, delete the comment.
            ; A value that is set holds for every actor of the class and of its subclasses, whatever the recording says.
            ; Distances are in centimetres. A member goes in a section of its own, such as [RepScope Barrel.Health].
            """;

    private final StringBuilder text = new StringBuilder();
    private String header = "";

    private SettingsIni() {}

    /** An ini that reads back as these {@code --set} assignments, in the same order. */
    public static String of(List<String> assignments) {
        SettingsIni ini = new SettingsIni();
        ini.addAll(assignments);
        return ini.text.toString();
    }

    /**
     * An ini that lists classes with their values, ready to edit. Unedited, it sets only what the user gave in {@code settings}.
     *
     * @param classes parents before their subclasses, so that the more specific edit wins
     */
    public static String template(Collection<ActorClass> classes, Settings settings) {
        List<String> assignments = settings.userAssignments();
        SettingsIni ini = new SettingsIni();
        ini.text.append(HOW_TO_EDIT);
        if (!assignments.isEmpty()) {
            ini.text.append("\n; Given with --ini or --set. An edit further down beats these.\n");
            ini.addAll(assignments);
        }
        classes.forEach(type -> ini.addClass(type, settings.forClass(type)));
        return ini.text.toString();
    }

    private void addAll(List<String> assignments) {
        for (String written : assignments) {
            Assignment assignment = Assignment.parse(written, Origin.COMMAND_LINE);
            String value = ValueType.format(assignment.value());
            if (assignment instanceof ClassAssignment forClass) {
                add(forClass.target(), forClass.key(), value);
            } else {
                add("", assignment.name(), value.matches(".*(;|#|//).*") ? '"' + value + '"' : value);
            }
        }
    }

    private void addClass(ActorClass type, ClassSettings settings) {
        EngineClass base = settings.engineClass();
        ActorFields fields = base.defaults().overlaidWith(type.fields()).overlaidWith(settings.fields());
        assume(type, ClassAssignment.BASE, base);
        Stream.of(ActorField.NET_UPDATE_FREQUENCY, ActorField.NET_PRIORITY)
                .forEach(field -> assume(type, field.engineName(), fields.number(field)));
        assume(type, ActorField.NET_CULL_DISTANCE, Math.sqrt(fields.number(ActorField.NET_CULL_DISTANCE_SQUARED)));
        assume(type, ActorField.NET_DORMANCY.engineName(), fields.dormancy());
        LISTED_FLAGS.forEach(field -> assume(type, field.engineName(), fields.flag(field)));
    }

    private void assume(ActorClass type, String key, Object value) {
        String spelt = ValueType.format(value);
        add(type.name(), key, spelt + " " + OwnSections.ASSUMED + spelt);
    }

    private void add(String target, String key, String value) {
        // A name from a capture must not start a line of its own, so a wildcard stands for a control character.
        String wanted = "[" + (OwnSections.NAME + " " + target.replaceAll("\\p{Cc}", "*")).strip() + "]";
        if (!wanted.equals(header)) {
            header = wanted;
            text.append(text.isEmpty() ? "" : "\n").append(header).append('\n');
        }
        text.append(key).append('=').append(value).append('\n');
    }
}
