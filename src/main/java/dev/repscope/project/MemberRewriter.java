package dev.repscope.project;

import dev.repscope.event.ActorClass;
import dev.repscope.event.ClassDeclaration.Property;
import dev.repscope.event.ClassDeclaration.Rpc;
import dev.repscope.event.Condition;
import dev.repscope.event.Names;
import dev.repscope.project.ProjectClass.Replicated;
import dev.repscope.project.ProjectClass.SentFunction;
import dev.repscope.text.Units;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the members of one recorded class the conditions, kinds and reliability that the project declares. */
final class MemberRewriter {
    private final Project project;
    private final AppliedClass applied;
    private final ActorClass recorded;
    private final Map<Property, List<Replicated>> ownersInReplay = new HashMap<>();

    MemberRewriter(Project project, AppliedClass applied, ActorClass recorded) {
        this.project = project;
        this.applied = applied;
        this.recorded = recorded;
    }

    Property rewrite(Property property) {
        List<Replicated> owners = classOf(property.component())
                .map(type -> ownersOf(property, type))
                .orElse(List.of());
        List<Optional<Object>> conditions = owners.stream()
                .map(owner -> Optional.ofNullable(owner.condition()).map(ProjectValue::value))
                .distinct()
                .toList();
        if (conditions.size() > 1) {
            project.notes.add(applied.real().place + ": " + applied.name() + "." + property.qualifiedName()
                    + " could be part of any of "
                    + Units.list(owners.stream().map(Replicated::name).toList(), 3)
                    + ", whose conditions differ, so none is applied");
        }
        ProjectValue condition = conditions.size() == 1 ? owners.get(0).condition() : null;
        if (condition == null) {
            return property;
        }
        applied.record(property.qualifiedName() + AppliedClass.CONDITION, property.condition(), condition);
        return new Property(property.name(), property.bits(), (Condition) condition.value(), property.component());
    }

    Rpc rewrite(Rpc rpc) {
        SentFunction function = classOf(rpc.component())
                .map(type -> type.functions.get(Names.fold(rpc.name())))
                .orElse(null);
        if (function == null) {
            return rpc;
        }
        ProjectValue reliable = function.reliable();
        applied.record(rpc.qualifiedName() + AppliedClass.RELIABLE, rpc.reliable(), reliable);
        applied.record(
                rpc.qualifiedName() + ":kind", rpc.kind(), ProjectValue.stated(function.kind(), reliable.source()));
        return new Rpc(rpc.name(), function.kind(), (Boolean) reliable.value(), rpc.bits(), rpc.component());
    }

    /** A component that is made at run time is named after its class, perhaps with a number behind. */
    private Optional<ProjectClass> classOf(@Nullable String component) {
        if (component == null) {
            return Optional.of(applied.real());
        }
        String declared = applied.real().components.get(component);
        ProjectClass type = project.classes.byReference(
                declared != null ? declared : "U" + component.replaceFirst("(?<=.)_\\d++$", ""));
        project.notes.addAll(type.notes);
        return Optional.of(type).filter(ProjectClass::isInProject);
    }

    /** The plugin names a struct's member {@code Struct/Member}, and an element of a fixed array {@code Array[0]}. */
    private List<Replicated> ownersOf(Property property, ProjectClass type) {
        String name = property.name().split("[/\\[.]", 2)[0];
        Replicated namesake = type.properties.get(Names.fold(name));
        boolean byName = !applied.fromReplay() || (namesake != null && namesake.ofEngine());
        return byName ? Stream.ofNullable(namesake).toList() : ownersInReplay(type, property);
    }

    private List<Replicated> ownersInReplay(ProjectClass type, Property property) {
        if (!ownersInReplay.containsKey(property)) {
            List<Property> siblings = recorded.properties().all().stream()
                    .filter(other -> Objects.equals(other.component(), property.component()))
                    .toList();
            ReplayLabels labels = new ReplayLabels(project.structs.handlesOf(type), siblings);
            for (int i = 0; i < siblings.size(); i++) {
                ownersInReplay.put(siblings.get(i), labels.ownersOf(i));
            }
        }
        return ownersInReplay.getOrDefault(property, List.of());
    }
}
