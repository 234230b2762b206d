package dev.repscope.settings;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ActorField;
import dev.repscope.event.EngineNamed;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes settings as the text of an ini file. */
public final class SettingsIni {
    private static final List<String> LISTED_KEYS = List.of(
            ClassAssignment.BASE,
            ActorField.NET_UPDATE_FREQUENCY.engineName(),
            ActorField.NET_PRIORITY.engineName(),
            ActorField.NET_CULL_DISTANCE,
            ActorField.NET_DORMANCY.engineName(),
            ActorField.ALWAYS_RELEVANT.engineName(),
            ActorField.ONLY_RELEVANT_TO_OWNER.engineName(),
            ActorField.USE_OWNER_RELEVANCY.engineName());

    private static final String HOW_TO_EDIT = """
            ; Copy each value from the class's Replication defaults, then pass this file back with --ini.
            ; A line sets nothing while its value equals the one after "assumed". To set that very value, delete the comment.
            ; A value that is set holds for every actor of the class and of its subclasses, whatever the recording says.
            ; Distances are in centimetres. Each member follows the first class that has it, in a section of its own.
            """;

    /** What would end a header or its line early, or has no UTF-8 form. A wildcard is written in its place. */
    private static final Pattern UNWRITABLE = Pattern.compile("[\\p{Cc}\\p{Cs}]|](?=\\s*+(?:;|#|//))");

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
     * An ini that lists classes and members with their values, ready to edit. Unedited, it sets only what the user gave
     * in {@code settings}.
     *
     * @param classes in the order wanted. A parent is moved ahead of its subclasses, so that the more specific edit wins
     */
    public static String template(Collection<ActorClass> classes, Settings settings) {
        return template(classes, settings, Map.of());
    }

    /** The same, with the GraphNode or IrisFilter that the system in force takes each class to have, by class name. */
    public static String template(Collection<ActorClass> classes, Settings settings, Map<String, String> routes) {
        List<String> assignments = settings.userAssignments();
        SettingsIni ini = new SettingsIni();
        ini.text.append(HOW_TO_EDIT);
        if (!assignments.isEmpty()) {
            ini.text.append("\n; Given with --ini or --set. An edit further down beats these.\n");
            ini.addAll(assignments);
        }
        Set<ActorClass> waiting = new HashSet<>(classes);
        Set<ActorClass> listed = Set.copyOf(classes);
        for (ActorClass type : classes) {
            for (ActorClass next : lineageOf(type)) {
                if (waiting.remove(next)) {
                    ini.addClass(next, settings, routes.getOrDefault(next.name(), ClassAssignment.AUTO));
                    ini.addMembers(next, settings, listed);
                }
            }
        }
        return ini.text.toString();
    }

    private void addAll(List<String> assignments) {
        for (String written : assignments) {
            Assignment assignment = Assignment.parse(written, Origin.COMMAND_LINE);
            String value = ValueType.format(assignment.value());
            if (assignment instanceof ClassAssignment forClass) {
                add(forClass.target(), forClass.key(), value);
            } else {
                add("", assignment.name(), value);
            }
        }
    }

    /** From Actor down to the class itself. */
    private static List<ActorClass> lineageOf(ActorClass type) {
        List<ActorClass> lineage = new ArrayList<>();
        for (ActorClass ancestor = type; ancestor != null; ancestor = ancestor.parent()) {
            lineage.add(0, ancestor);
        }
        return lineage;
    }

    private void addClass(ActorClass type, Settings settings, String route) {
        ClassSettings own = settings.forClass(type);
        LISTED_KEYS.forEach(key -> assume(type.name(), own.inForce(key)));
        switch (settings.replication()) {
            case DEFAULT -> {}
            case GRAPH ->
                assumeRoute(own.inForce(ClassAssignment.GRAPH_NODE), type, EngineNamed.find(GraphNode.values(), route));
            case IRIS ->
                assumeRoute(
                        own.inForce(ClassAssignment.IRIS_FILTER), type, EngineNamed.find(IrisFilter.values(), route));
        }
    }

    /** A route that no setting can name, such as the player-state limiter, stays {@code auto}. */
    private void assumeRoute(ClassAssignment inForce, ActorClass type, @Nullable EngineNamed route) {
        assume(
                type.name(),
                route == null ? inForce : new ClassAssignment(type.name(), inForce.key(), route, Origin.DEFAULT));
    }

    private void addMembers(ActorClass type, Settings settings, Set<ActorClass> listed) {
        Set<String> listedAbove = lineageOf(type).stream()
                .filter(ancestor -> ancestor != type && listed.contains(ancestor))
                .flatMap(ancestor -> settings.forClass(ancestor).members())
                .map(ClassAssignment::name)
                .collect(Collectors.toSet());
        settings.forClass(type)
                .members()
                .filter(member -> !listedAbove.contains(member.name()))
                .forEach(member -> assume(type.name() + "." + member.target(), member));
    }

    private void assume(String target, ClassAssignment inForce) {
        String value = ValueType.format(inForce.value());
        add(target, inForce.key(), value + " " + RepScopeSections.ASSUMED + value);
    }

    private void add(String target, String key, String value) {
        String wanted =
                "[" + (RepScopeSections.NAME + " " + UNWRITABLE.matcher(target).replaceAll("*")).strip() + "]";
        if (!wanted.equals(header)) {
            header = wanted;
            text.append(text.isEmpty() ? "" : "\n").append(header).append('\n');
        }
        text.append(key).append('=').append(value).append('\n');
    }
}
