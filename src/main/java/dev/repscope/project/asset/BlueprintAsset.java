package dev.repscope.project.asset;

import dev.repscope.event.ActorField;
import dev.repscope.event.RpcKind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What one Blueprint class says for itself, with nothing inherited.
 *
 * @param name the class's, which ends in {@code _C}
 * @param parent an object path
 * @param actor whether it is plainly an actor, whatever its parent is
 * @param variables the replicated ones, in order
 * @param components each one's class, as an object path, by the component's name
 * @param setInGraphs the names of the variables that its graphs set, and of the functions that they call
 */
public record BlueprintAsset(
        String name,
        String parent,
        boolean actor,
        Map<ActorField, Object> defaults,
        List<Variable> variables,
        List<Event> events,
        Map<String, String> components,
        List<String> setInGraphs) {

    /**
     * A replicated variable.
     *
     * @param condition as saved, since a modified engine has conditions of its own
     * @param struct the object path of its type, if it is one struct
     */
    public record Variable(
            String name, String condition, @Nullable String struct) {}

    /** A custom event that the server sends. */
    public record Event(String name, RpcKind kind, boolean reliable) {}

    /** Empty if the package holds no Blueprint class. */
    public static Optional<BlueprintAsset> in(PackageFile file) {
        return new BlueprintReader(file).read();
    }

    /** The members of a struct that was made in the editor, named as a replay labels them. */
    public static List<Variable> structMembersIn(PackageFile file) {
        return new BlueprintReader(file).structMembers();
    }
}
