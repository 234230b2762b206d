package dev.repscope.project.source;

import dev.repscope.event.ActorField;
import dev.repscope.event.RpcKind;
import dev.repscope.project.source.CppFile.Method;
import dev.repscope.project.source.NativeClass.NetFunction;
import dev.repscope.project.source.NativeClass.Stated;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Gathers one class's functions from the files that define them, and reads each for what it is. */
final class NativeClassReader {
    /** The functions through which a game answers for itself, pair by pair, and the fields that each may overrule. */
    private static final Map<String, List<ActorField>> OVERRIDES = new TreeMap<>(Map.of(
            "IsNetRelevantFor",
                    List.of(
                            ActorField.NET_CULL_DISTANCE_SQUARED,
                            ActorField.ALWAYS_RELEVANT,
                            ActorField.ONLY_RELEVANT_TO_OWNER,
                            ActorField.USE_OWNER_RELEVANCY),
            "GetNetPriority", List.of(ActorField.NET_PRIORITY),
            "GetNetDormancy", List.of(ActorField.NET_DORMANCY),
            "IsReplicationPausedForConnection", List.of()));

    private record Definition(CppFile file, Method method, Code body) {}

    private final SourceTree tree;
    private final CppFile header;
    private final CppFile.Type type;
    private final List<Definition> definitions = new ArrayList<>();
    private final Set<ActorField> setAtRunTime = EnumSet.noneOf(ActorField.class);
    private final List<String> notes = new ArrayList<>();

    NativeClassReader(SourceTree tree, CppFile header, CppFile.Type type, boolean hasReplicatedProperties) {
        this.tree = tree;
        this.header = header;
        this.type = type;
        List<CppFile> beside = tree.filesBeside(header, type);
        beside.forEach(this::addDefinitions);
        boolean hasLifetimes = hasReplicatedProperties
                || declared(LifetimeReader.FUNCTION).findAny().isPresent();
        if (lacksConstructor()
                || (hasLifetimes && defined(LifetimeReader.FUNCTION).isEmpty())) {
            tree.filesDefining(type).stream()
                    .filter(file -> beside.stream().map(CppFile::path).noneMatch(file.path()::equals))
                    .forEach(this::addDefinitions);
        }
    }

    NativeClass read(List<String> ancestors, Map<ActorField, Object> inherited) {
        List<Definition> constructors = constructors();
        List<CppFile> files = Stream.concat(constructors.stream().map(Definition::file), Stream.of(header))
                .toList();
        List<String> scopes =
                Stream.concat(Stream.of(type.name()), ancestors.stream()).toList();
        ConstructorReader constructor = new ConstructorReader(new Constants(tree, files, scopes), inherited);
        constructors.forEach(definition -> constructor.run(definition.body(), definition.file()));
        definitions.forEach(this::noteWrites);
        OVERRIDES.forEach(this::noteOverride);
        Map<String, Stated> conditions = defined(LifetimeReader.FUNCTION).stream()
                .findFirst()
                .map(definition -> LifetimeReader.read(definition.body(), definition.file()))
                .orElse(Map.of());
        return new NativeClass(
                lacksConstructor() && isActor() ? nothingKnown() : constructor.fields(),
                conditions,
                netFunctions(),
                constructor.components(),
                setAtRunTime,
                notes);
    }

    /** The engine makes the default object with the constructor that takes an initializer, if there is one. */
    private List<Definition> constructors() {
        List<Definition> all = defined(type.name());
        Optional<Definition> plain = all.stream()
                .filter(definition -> definition.method().parameters().size() <= 1)
                .findFirst();
        Optional<Definition> initialized = all.stream()
                .filter(definition -> definition.method().parameters().contains("FObjectInitializer")
                        || definition.method().parameters().contains("FPostConstructInitializeProperties"))
                .findFirst();
        boolean plainRuns = initialized
                .map(definition -> definition.method().initializers().is(0, type.name()))
                .orElse(true);
        return Stream.concat(plain.stream().filter(any -> plainRuns), initialized.stream())
                .toList();
    }

    private boolean isActor() {
        return type.name().startsWith("A");
    }

    private boolean lacksConstructor() {
        return (type.implicitConstructor() || declared(type.name()).findAny().isPresent())
                && defined(type.name()).isEmpty();
    }

    private Map<ActorField, Stated> nothingKnown() {
        Map<ActorField, Stated> fields = new EnumMap<>(ActorField.class);
        Stated unknown = Stated.unknown(header.place(type.line()), "no file defines the constructor of " + type.name());
        Stream.of(ActorField.values()).forEach(field -> fields.put(field, unknown));
        return fields;
    }

    private void noteWrites(Definition definition) {
        // A component may have a member of its own with such a name.
        boolean ownCount = isActor() && !definition.method().name().equals(type.name());
        for (Statement statement : Statement.in(definition.body())) {
            for (FieldWrite write : FieldWrite.in(statement.code())) {
                if (FieldWrite.isSetting(write.field()) && (ownCount || !write.own())) {
                    notes.add(definition.file().place(write.line()) + ": "
                            + statement.code().quoted() + " is set at run time, in "
                            + definition.method().name() + ", so it is not applied");
                    if (write.own()) {
                        setAtRunTime.add(write.field());
                    }
                }
            }
        }
    }

    private void noteOverride(String function, List<ActorField> overruled) {
        Stream.concat(
                        defined(function).stream()
                                .map(found -> found.file().place(found.method().line())),
                        declared(function).map(method -> header.place(method.line())))
                .findFirst()
                .ifPresent(place -> {
                    notes.add(place + ": " + type.name() + " overrides " + function + ", which is not applied");
                    setAtRunTime.addAll(overruled);
                });
    }

    private List<NetFunction> netFunctions() {
        List<NetFunction> functions = new ArrayList<>();
        for (Method method : header.methods()) {
            for (RpcKind kind : RpcKind.values()) {
                if (method.owner().equals(type.name()) && CppFile.specifies(method.specifiers(), kind.engineName())) {
                    boolean reliable = CppFile.specifies(method.specifiers(), "Reliable");
                    functions.add(new NetFunction(method.name(), kind, reliable, header.place(method.line())));
                }
            }
        }
        return functions;
    }

    private void addDefinitions(CppFile file) {
        for (Method method : file.methods()) {
            if (method.owner().equals(type.name()) && method.body() != null) {
                definitions.add(new Definition(file, method, method.body()));
            }
        }
    }

    private Stream<Method> declared(String name) {
        return header.methods().stream()
                .filter(method ->
                        method.owner().equals(type.name()) && method.name().equals(name));
    }

    private List<Definition> defined(String name) {
        return definitions.stream()
                .filter(definition -> definition.method().name().equals(name))
                .toList();
    }
}
