package dev.repscope.project;

import dev.repscope.event.Limits;
import dev.repscope.event.Names;
import dev.repscope.project.ContentFolders.PackagePath;
import dev.repscope.project.asset.BlueprintAsset;
import dev.repscope.project.source.NativeType;
import dev.repscope.project.source.SourceTree;
import dev.repscope.text.Units;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;

/** Finds a class and its ancestors, opening only their files. One that is not found is {@link ProjectClass#unknown}. */
final class ClassFinder {
    private static final String BLUEPRINT_SUFFIX = "_C";

    private final ProjectFiles files;
    private final SourceTree sources;
    private final ProjectNotes notes;
    private final Redirects redirects;
    private final Map<String, ProjectClass> found = new HashMap<>();
    private @Nullable Map<String, List<PackagePath>> packagesByAssetName;
    private int depth;

    ClassFinder(ProjectFiles files, SourceTree sources, ProjectNotes notes) {
        this.files = files;
        this.sources = sources;
        this.notes = notes;
        this.redirects = new Redirects(files.configFiles(), notes);
    }

    /** By an object path, or by a C++ name with its prefix. */
    ProjectClass byReference(String reference) {
        return reference.startsWith("/") ? byPath(ObjectPath.parse(reference)) : byCppName(reference);
    }

    /** By a name that may lack a C++ class's {@code A} or a Blueprint's {@code _C}, as the plugin's captures do. */
    ProjectClass byName(String name) {
        String assetName = Strings.CI.removeEnd(name, BLUEPRINT_SUFFIX);
        Stream<ProjectClass> blueprints = packagesNamed(assetName).stream().map(this::blueprintIn);
        Stream<ProjectClass> natives = sources.inOwnHeader("A" + name).stream().map(this::resolve);
        List<ProjectClass> namesakes = Stream.concat(blueprints, natives)
                .filter(type -> type.isInProject() && type.actor)
                .distinct()
                .toList();
        if (namesakes.size() > 1) {
            notes.add(Units.list(namesakes.stream().map(type -> type.place).toList(), 3) + ": each could be " + name
                    + ", and the match does not say which, so none is applied");
        }
        return namesakes.size() == 1
                ? namesakes.get(0)
                : namesakes.isEmpty() ? nativeActorNamed(name) : ProjectClass.unknown(name);
    }

    /** Every actor class that the project declares. This opens each header and each asset. */
    List<ProjectClass> actorClasses() {
        Stream<ProjectClass> blueprints = files.content().assets().map(this::blueprintIn);
        return Stream.concat(sources.actorClasses().stream().map(this::resolve), blueprints)
                .filter(type -> type.isInProject() && type.actor)
                .distinct()
                .sorted(Comparator.comparing(type -> Names.fold(type.name)))
                .toList();
    }

    private ProjectClass nativeActorNamed(String name) {
        ProjectClass renamed = byPath(new ObjectPath(ObjectPath.SCRIPT, name));
        return renamed.actor || !name.matches("A\\p{Lu}.*") ? renamed : byCppName(name);
    }

    private ProjectClass byPath(ObjectPath given) {
        ObjectPath path = redirects.apply(given);
        if (path.isNative()) {
            boolean search = path.module().isEmpty() || sources.mayHold(path.module());
            return nativeClass(path.name(), search, "A", "U");
        }
        return files.content()
                .find(path.packageName())
                .map(file -> blueprintIn(file, path.name()))
                .orElseGet(() -> ProjectClass.unknown(path.name()));
    }

    private ProjectClass byCppName(String name) {
        return nativeClass(name.substring(1), true, name.substring(0, 1));
    }

    /** The project's own file comes first, since some stock classes are plugins that projects copy. */
    private ProjectClass nativeClass(String name, boolean search, String... prefixes) {
        List<String> cppNames = Stream.of(prefixes).map(prefix -> prefix + name).toList();
        return cppNames.stream()
                .flatMap(cppName -> sources.inOwnHeader(cppName).stream())
                .findFirst()
                .map(this::resolve)
                .or(() -> StockClasses.find(name))
                .or(() -> cppNames.stream()
                        .filter(any -> search)
                        .flatMap(cppName -> sources.find(cppName).stream())
                        .findFirst()
                        .map(this::resolve))
                .orElseGet(() -> ProjectClass.unknown(name));
    }

    private ProjectClass resolve(NativeType type) {
        return once(
                type.name(),
                type.name().substring(1),
                () -> byCppName(type.parent().orElse("UObject")).derive(type));
    }

    private ProjectClass blueprintIn(PackagePath path) {
        return blueprintIn(path, ObjectPath.parse(path.name()).name() + BLUEPRINT_SUFFIX);
    }

    private ProjectClass blueprintIn(PackagePath path, String name) {
        record PackageContents(Optional<BlueprintAsset> blueprint, Optional<String> movedTo) {}
        return once(
                path.name(),
                name,
                () -> notes.read(path, file -> new PackageContents(BlueprintAsset.in(file), file.redirect(name)))
                        .flatMap(contents -> contents.blueprint()
                                .map(blueprint -> byPath(ObjectPath.parse(blueprint.parent()))
                                        .derive(blueprint, path.file().toString()))
                                .or(() -> contents.movedTo()
                                        .map(ObjectPath::parse)
                                        .map(this::byPath)))
                        .orElseGet(() -> ProjectClass.unknown(name)));
    }

    /** While a class is being found it is unknown, which ends a circle of parents or of redirectors. */
    private ProjectClass once(String key, String name, Supplier<ProjectClass> find) {
        ProjectClass unknown = ProjectClass.unknown(name);
        if (found.containsKey(key) || depth >= Limits.MAX_DEPTH) {
            return Objects.requireNonNullElse(found.get(key), unknown);
        }
        found.put(key, unknown);
        depth++;
        ProjectClass type = find.get();
        depth--;
        found.put(key, type);
        return type;
    }

    private List<PackagePath> packagesNamed(String assetName) {
        if (packagesByAssetName == null) {
            packagesByAssetName = files.content()
                    .assets()
                    .collect(Collectors.groupingBy(
                            path -> Names.fold(path.name().substring(path.name().lastIndexOf('/') + 1))));
        }
        return packagesByAssetName.getOrDefault(Names.fold(assetName), List.of());
    }
}
