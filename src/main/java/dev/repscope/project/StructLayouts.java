package dev.repscope.project;

import dev.repscope.event.Limits;
import dev.repscope.project.ProjectClass.Replicated;
import dev.repscope.project.asset.BlueprintAsset;
import dev.repscope.project.source.NativeType;
import dev.repscope.project.source.SourceTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Flattens a class's properties as the engine does: each member of a struct gets a handle, and its own name as label. */
final class StructLayouts {
    private static final int MAX_DEPTH = 16;

    /** The engine's commonest types that are sent as one value, and so need not be searched for. */
    private static final Pattern WHOLE = Pattern.compile(
            "F(Vector.*|Rotator|Quat|Plane|Name|String|Text|GameplayTag|GameplayTagContainer|HitResult|RepMovement"
                    + "|UniqueNetIdRepl|PredictionKey|GameplayEffectContextHandle)");

    /**
     * One handle of a class.
     *
     * @param opaque whether it is a struct from outside the project, which may stand for any run of handles
     */
    record Handle(String label, Replicated property, boolean opaque) {}

    /** {@code struct} is as in {@link Replicated}. A parent struct is a member with no name. */
    private record StructMember(String name, String struct) {}

    private final ProjectFiles files;
    private final SourceTree sources;
    private final ProjectNotes notes;
    private final Map<String, Optional<List<StructMember>>> membersByStruct = new HashMap<>();

    StructLayouts(ProjectFiles files, SourceTree sources, ProjectNotes notes) {
        this.files = files;
        this.sources = sources;
        this.notes = notes;
    }

    /** Those of the properties that the project declares, which follow the engine's. */
    List<Handle> handlesOf(ProjectClass type) {
        List<Handle> handles = new ArrayList<>();
        type.properties.values().stream()
                .filter(property -> !property.ofEngine())
                .forEach(property -> add(new StructMember(property.name(), property.struct()), property, 0, handles));
        return handles;
    }

    private void add(StructMember member, Replicated property, int depth, List<Handle> handles) {
        Optional<List<StructMember>> inner = depth < MAX_DEPTH && handles.size() < Limits.MAX_MEMBERS_PER_CLASS
                ? membersByStruct.computeIfAbsent(member.struct(), this::membersOf)
                : Optional.empty();
        if (inner.isEmpty() || inner.get().isEmpty()) {
            handles.add(new Handle(member.name(), property, inner.isEmpty()));
        } else {
            inner.get().forEach(next -> add(next, property, depth + 1, handles));
        }
    }

    /** No members for a type that is sent whole; empty for one that is not known. */
    private Optional<List<StructMember>> membersOf(String struct) {
        ObjectPath path = ObjectPath.parse(struct);
        if (struct.startsWith("/") && !path.isNative()) {
            return files.content()
                    .find(path.packageName())
                    .flatMap(file -> notes.read(file, BlueprintAsset::structMembersIn))
                    .filter(members -> !members.isEmpty())
                    .map(members -> members.stream()
                            .map(member ->
                                    new StructMember(member.name(), Objects.requireNonNullElse(member.struct(), "")))
                            .toList());
        }
        String cppName = path.isNative() ? "F" + path.name() : struct;
        return cppName.startsWith("F") && !WHOLE.matcher(cppName).matches()
                ? sources.find(cppName).map(StructLayouts::membersOf)
                : Optional.of(List.of());
    }

    private static List<StructMember> membersOf(NativeType struct) {
        List<StructMember> members = new ArrayList<>();
        if (!struct.serializesItself()) {
            struct.parent().ifPresent(parent -> members.add(new StructMember("", parent)));
            struct.structMembers().forEach(member -> members.add(new StructMember(member.name(), member.type())));
        }
        return members;
    }
}
