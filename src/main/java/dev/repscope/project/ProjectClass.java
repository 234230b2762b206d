package dev.repscope.project;

import dev.repscope.event.ActorField;
import dev.repscope.event.Condition;
import dev.repscope.event.EngineClass;
import dev.repscope.event.EngineNamed;
import dev.repscope.event.Names;
import dev.repscope.event.RpcKind;
import dev.repscope.project.asset.BlueprintAsset;
import dev.repscope.project.source.NativeClass;
import dev.repscope.project.source.NativeClass.Stated;
import dev.repscope.project.source.NativeType;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A class with all that it inherits: a stock class, then each C++ constructor and each Blueprint, parent first. Only the
 * methods that make one change it.
 */
final class ProjectClass {
    /**
     * A replicated property.
     *
     * @param struct its type if that may be a struct, as a C++ name or an object path; else empty
     * @param ofEngine whether the engine declares it, and the project only changes its condition
     */
    record Replicated(
            String name,
            String struct,
            boolean ofEngine,
            @Nullable ProjectValue condition) {}

    /** A function that the server calls on clients. */
    record SentFunction(String name, RpcKind kind, ProjectValue reliable) {}

    /** As a replay spells it. */
    final String name;

    /** Nearest first. */
    final List<String> ancestors = new ArrayList<>();

    /** Null if the chain of parents ends at a class that is not known. */
    final @Nullable EngineClass base;

    /** Where it is declared; null for a class of the engine's, and for one that was not found. */
    final @Nullable String place;

    final boolean actor;

    /** A field that is absent is not known. */
    final Map<ActorField, ProjectValue> fields = new EnumMap<>(ActorField.class);

    final Set<ActorField> setAtRunTime = EnumSet.noneOf(ActorField.class);

    /** By folded name, in the order of their handles. */
    final Map<String, Replicated> properties = new LinkedHashMap<>();

    /** By folded name. */
    final Map<String, SentFunction> functions = new LinkedHashMap<>();

    /** Each one's class, as a C++ name or an object path. */
    final Map<String, String> components = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** What cannot be applied, in this class and its ancestors. */
    final List<String> notes = new ArrayList<>();

    private ProjectClass(
            String name,
            @Nullable ProjectClass parent,
            @Nullable EngineClass base,
            @Nullable String place,
            boolean actor) {
        this.name = name;
        this.base = base;
        this.place = place;
        this.actor = actor;
        if (parent != null) {
            ancestors.add(parent.name);
            ancestors.addAll(parent.ancestors);
            fields.putAll(parent.fields);
            setAtRunTime.addAll(parent.setAtRunTime);
            properties.putAll(parent.properties);
            functions.putAll(parent.functions);
            components.putAll(parent.components);
            notes.addAll(parent.notes);
        }
    }

    /** A class of which only the name is known. */
    static ProjectClass unknown(String name) {
        return new ProjectClass(name, null, null, null, false);
    }

    static ProjectClass stock(
            String name, @Nullable ProjectClass parent, EngineClass base, Map<ActorField, ProjectValue> defaults) {
        ProjectClass type = new ProjectClass(name, parent, base, null, true);
        type.fields.putAll(defaults);
        return type;
    }

    boolean isInProject() {
        return place != null;
    }

    ProjectClass derive(NativeType declared) {
        String prefix = declared.name().substring(0, 1);
        ProjectClass type = subclass(declared.name().substring(1), declared.place(), prefix.equals("A"));
        NativeClass own = declared.read(
                type.ancestors.stream().map(ancestor -> prefix + ancestor).toList(), certainValues());
        if (type.actor) {
            own.fields().forEach(type::set);
        }
        for (NativeType.DataMember property : declared.replicatedProperties()) {
            type.properties.put(
                    Names.fold(property.name()), new Replicated(property.name(), property.type(), false, null));
            if (!own.conditions().containsKey(property.name())) {
                type.notes.add(property.place() + ": no DOREPLIFETIME was found for " + property.name()
                        + ", so its condition is not known");
            }
        }
        own.conditions().forEach(type::setCondition);
        own.functions().forEach(call -> type.addFunction(call.name(), call.kind(), call.reliable(), call.place()));
        type.components.putAll(own.components());
        type.setAtRunTime.addAll(own.setAtRunTime());
        type.notes.addAll(own.notes());
        return type;
    }

    ProjectClass derive(BlueprintAsset blueprint, String file) {
        ProjectClass type = subclass(blueprint.name(), file, actor || blueprint.actor());
        if (type.actor) {
            blueprint.defaults().forEach((field, value) -> type.set(field, new Stated(value, file, "")));
        }
        for (BlueprintAsset.Variable variable : blueprint.variables()) {
            String struct = variable.struct() == null ? "" : variable.struct();
            type.properties.put(Names.fold(variable.name()), new Replicated(variable.name(), struct, false, null));
            Condition condition = EngineNamed.find(Condition.values(), variable.condition());
            String why = variable.name() + " has " + variable.condition() + ", which the stock engine lacks";
            type.setCondition(variable.name(), new Stated(condition, file, condition == null ? why : ""));
        }
        blueprint.events().forEach(event -> type.addFunction(event.name(), event.kind(), event.reliable(), file));
        type.components.putAll(blueprint.components());
        for (String member : blueprint.setInGraphs()) {
            NativeClass.settingWrittenBy(member).ifPresent(field -> {
                type.setAtRunTime.add(field);
                type.notes.add(file + ": a graph uses " + member + " at run time, so it is not applied");
            });
        }
        return type;
    }

    private ProjectClass subclass(String subclassName, String declaredAt, boolean isActor) {
        ProjectClass type = new ProjectClass(subclassName, this, base, declaredAt, isActor);
        if (isActor && base == null && !isInProject()) {
            type.notes.add(declaredAt + ": the parent of " + subclassName + ", " + name
                    + ", could not be read and is no engine class with known defaults, so what it inherits is assumed");
        }
        return type;
    }

    private Map<ActorField, Object> certainValues() {
        Map<ActorField, Object> values = new EnumMap<>(ActorField.class);
        fields.forEach((field, known) -> {
            if (known.basis() != ProjectValue.Basis.DOUBTFUL) {
                values.put(field, known.value());
            }
        });
        return values;
    }

    private void set(ActorField field, Stated stated) {
        Object value = stated.value();
        boolean usable = value != null && FieldValues.isUsable(value);
        if (value != null && usable) {
            // An actor that allows collision may still have a root component that has none.
            boolean open = field == ActorField.COLLISION && value.equals(true);
            fields.put(field, open ? ProjectValue.usual(value) : ProjectValue.stated(value, stated.place()));
        }
        if (!usable || !stated.isKnown()) {
            fields.computeIfPresent(
                    field,
                    (any, before) -> before.source().equals(ProjectValue.DEFAULT)
                            ? null
                            : ProjectValue.doubtful(before.value()));
            noteUnapplied(stated, stated.isKnown() ? field.engineName() + " cannot be " + value : stated.whyUnknown());
        }
    }

    /** A subclass may change the condition of a property that the engine declares. */
    private void setCondition(String property, Stated stated) {
        Object value = stated.value();
        ProjectValue condition =
                value == null || value == Condition.NET_GROUP ? null : ProjectValue.stated(value, stated.place());
        Replicated before = properties.getOrDefault(Names.fold(property), new Replicated(property, "", true, null));
        properties.put(
                Names.fold(property), new Replicated(before.name(), before.struct(), before.ofEngine(), condition));
        if (condition == null) {
            noteUnapplied(stated, stated.isKnown() ? property + " cannot have COND_NetGroup" : stated.whyUnknown());
        }
    }

    private void noteUnapplied(Stated stated, String why) {
        notes.add(stated.place() + ": " + why + ", so it is not applied");
    }

    private void addFunction(String function, RpcKind kind, boolean reliable, String declaredAt) {
        functions.put(
                Names.fold(function), new SentFunction(function, kind, ProjectValue.stated(reliable, declaredAt)));
    }
}
