package dev.repscope.project.source;

import dev.repscope.event.ActorField;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A UCLASS or a USTRUCT, as its header declares it. */
public final class NativeType {
    private final SourceTree tree;
    private final CppFile header;
    private final CppFile.Type type;

    /** A UPROPERTY. {@code type} is empty unless it is a plain name, as a struct's is. */
    public record DataMember(String name, String type, String place) {}

    NativeType(SourceTree tree, CppFile header, CppFile.Type type) {
        this.tree = tree;
        this.header = header;
        this.type = type;
    }

    /** With its prefix, as in {@code AShooterWeapon}. */
    public String name() {
        return type.name();
    }

    public Optional<String> parent() {
        return Optional.ofNullable(type.parent());
    }

    public String place() {
        return header.place(type.line());
    }

    /** A class's own replicated properties, in order. */
    public List<DataMember> replicatedProperties() {
        return type.properties().stream()
                .filter(property -> CppFile.specifies(property.specifiers(), "Replicated")
                        || CppFile.specifies(property.specifiers(), "ReplicatedUsing"))
                .map(this::member)
                .toList();
    }

    /** A struct's own members that replicate with it, in order. */
    public List<DataMember> structMembers() {
        return type.properties().stream()
                .filter(property -> !CppFile.specifies(property.specifiers(), "NotReplicated"))
                .map(this::member)
                .toList();
    }

    /** Whether a struct writes itself, and so is sent as one value. */
    public boolean serializesItself() {
        return header.methods().stream()
                .anyMatch(method -> method.owner().equals(name())
                        && (method.name().equals("NetSerialize")
                                || method.name().equals("NetDeltaSerialize")));
    }

    /**
     * Reads the class's functions.
     *
     * @param ancestors their C++ names, nearest first
     * @param inherited the values that are known as its constructor starts
     */
    public NativeClass read(List<String> ancestors, Map<ActorField, Object> inherited) {
        return new NativeClassReader(tree, header, type, !replicatedProperties().isEmpty()).read(ancestors, inherited);
    }

    private DataMember member(CppFile.UProperty property) {
        return new DataMember(property.name(), property.type(), header.place(property.line()));
    }
}
