package dev.repscope.project.asset;

import dev.repscope.event.Condition;
import dev.repscope.event.RpcKind;
import dev.repscope.project.asset.BlueprintAsset.Event;
import dev.repscope.project.asset.BlueprintAsset.Variable;
import dev.repscope.project.asset.ObjectTables.Export;
import dev.repscope.project.asset.ObjectTables.Resource;
import dev.repscope.project.asset.PackageVersion.FormatChange;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Reads a Blueprint from the editor's own lists, which are tagged. The compiled class's layout keeps changing. */
final class BlueprintReader {
    private static final long REPLICATED = 0x20;
    private static final long RELIABLE = 0x80;
    private static final long MULTICAST = 0x4000;
    private static final long CLIENT = 0x100_0000;
    private static final String TEMPLATE_SUFFIX = "_GEN_VARIABLE";

    private final PackageFile file;
    private final ObjectTables tables;

    BlueprintReader(PackageFile file) {
        this.file = file;
        this.tables = file.tables();
    }

    Optional<BlueprintAsset> read() {
        return file.exportsOf("BlueprintGeneratedClass")
                .filter(export -> export.outer() == 0 && export.superRef() != 0)
                .filter(export -> !export.name().startsWith("SKEL_"))
                .findFirst()
                .map(this::read);
    }

    List<Variable> structMembers() {
        return file.exportsOf("UserDefinedStructEditorData")
                .flatMap(export -> file.tags(export).structs("VariablesDescriptions").stream())
                .map(member -> new Variable(
                        member.name("VarName").orElse(""), Condition.NONE.engineName(), structOfMember(member)))
                .toList();
    }

    private BlueprintAsset read(Export type) {
        Export defaults = tables.exports().stream()
                .filter(export -> export.name().equalsIgnoreCase("Default__" + type.name()))
                .findFirst()
                .orElseThrow(() -> UnreadablePackageException.damaged("its class has no default object"));
        return new BlueprintAsset(
                type.name(),
                file.path(type.superRef()),
                file.exportsOf("SimpleConstructionScript").findAny().isPresent(),
                SavedFields.of(file.tags(defaults)),
                variables(),
                file.exportsOf("K2Node_CustomEvent").flatMap(this::event).toList(),
                components(type, defaults),
                Stream.concat(
                                members("K2Node_VariableSet", "VariableReference"),
                                members("K2Node_CallFunction", "FunctionReference"))
                        .distinct()
                        .toList());
    }

    private List<Variable> variables() {
        return Stream.concat(file.exportsOf("Blueprint"), file.exportsOf("LevelScriptBlueprint"))
                .flatMap(export -> file.tags(export).structs("NewVariables").stream())
                .filter(variable -> (variable.bits("PropertyFlags") & REPLICATED) != 0)
                .map(variable -> new Variable(
                        variable.name("VarName").orElse(""),
                        variable.name("ReplicationCondition").orElse(Condition.NONE.engineName()),
                        variable.value("VarType").map(this::structOfPin).orElse(null)))
                .toList();
    }

    /** A pin type is its category, its subcategory, its type's object and then its kind of container. */
    private @Nullable String structOfPin(PackageBytes pin) {
        if (!file.version().has(FormatChange.PIN_CATEGORY_AS_NAME)
                || !pin.name().equalsIgnoreCase("struct")) {
            return null;
        }
        pin.name();
        int type = pin.i32();
        return type != 0 && pin.u8() == 0 ? file.path(type) : null;
    }

    private @Nullable String structOfMember(Tags member) {
        boolean single = file.version().has(FormatChange.PIN_CATEGORY_AS_NAME)
                && member.name("Category").orElse("").equalsIgnoreCase("struct")
                && member.name("ContainerType").orElse("None").equals("None");
        return single ? member.value("SubCategoryObject").map(file::softPackage).orElse(null) : null;
    }

    private Stream<Event> event(Export node) {
        Tags tags = file.tags(node);
        long flags = tags.bits("FunctionFlags");
        RpcKind kind = (flags & MULTICAST) != 0 ? RpcKind.NET_MULTICAST : RpcKind.CLIENT;
        return tags.name("CustomFunctionName").stream()
                .filter(name -> (flags & (MULTICAST | CLIENT)) != 0)
                .map(name -> new Event(name, kind, (flags & RELIABLE) != 0));
    }

    /** Its own are templates under the class, and those from C++ lie under the default object. */
    private Map<String, String> components(Export type, Export defaults) {
        Map<String, String> classes = new LinkedHashMap<>();
        for (Export export : tables.exports()) {
            Resource outer = export.outer() > 0 && export.classRef() != 0 ? tables.get(export.outer()) : null;
            if (defaults.equals(outer) || (type.equals(outer) && export.name().endsWith(TEMPLATE_SUFFIX))) {
                classes.put(Strings.CS.removeEnd(export.name(), TEMPLATE_SUFFIX), file.path(export.classRef()));
            }
        }
        return classes;
    }

    private Stream<String> members(String nodeClass, String reference) {
        return file.exportsOf(nodeClass)
                .flatMap(node -> file.tags(node).struct(reference).stream())
                .flatMap(member -> member.name("MemberName").stream());
    }
}
