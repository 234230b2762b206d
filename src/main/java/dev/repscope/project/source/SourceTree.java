package dev.repscope.project.source;

import dev.repscope.event.Names;
import dev.repscope.text.SavedText;
import dev.repscope.text.Units;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * A project's C++. A class is looked for in the files that bear its name, and only then in the text of all the others.
 * A file is parsed once, when it is first needed.
 */
public final class SourceTree {
    private static final int MAX_FILE_BYTES = 8 << 20;
    private static final int MAX_INCLUDED_FILES = 500;
    private static final String BUILD_RULES = ".build.cs";

    private final BuildMacros build;
    private final List<Path> headers = new ArrayList<>();
    private final List<Path> sources = new ArrayList<>();
    private final Map<String, Path> buildRulesByModule = new HashMap<>();
    private final Map<String, List<Path>> byStem = new HashMap<>();
    private final Map<Path, CppFile> parsed = new HashMap<>();
    private final Set<String> unreadable = new ConcurrentSkipListSet<>();
    private @Nullable Map<String, List<Path>> headersByType;
    private @Nullable Map<String, List<Path>> sourcesByClass;

    /** {@code engine} decides version {@code #if}s, if it is a version such as {@code 5.4}. */
    public SourceTree(Collection<Path> files, String engine) {
        build = BuildMacros.of(engine);
        for (Path file : files) {
            String name = Names.fold(String.valueOf(file.getFileName()));
            if (name.endsWith(BUILD_RULES)) {
                buildRulesByModule.put(name.substring(0, name.length() - BUILD_RULES.length()), file);
            } else if (FilenameUtils.isExtension(name, "h", "hpp", "cpp", "inl")) {
                (FilenameUtils.isExtension(name, "h", "hpp") ? headers : sources).add(file);
                byStem.computeIfAbsent(stem(name), any -> new ArrayList<>()).add(file);
            }
        }
    }

    /** False for a module of the engine's, whose classes need not be searched for. */
    public boolean mayHold(String module) {
        return buildRulesByModule.isEmpty() || buildRulesByModule.containsKey(Names.fold(module));
    }

    /** A UCLASS or a USTRUCT by its C++ name, if a header of the same name declares it. */
    public Optional<NativeType> inOwnHeader(String name) {
        return declaredIn(Stream.concat(named(name.substring(1)), named(name)).filter(SourceTree::isHeader), name);
    }

    /** A UCLASS or a USTRUCT by its C++ name. */
    public Optional<NativeType> find(String name) {
        return inOwnHeader(name)
                .or(() -> declaredIn(headersByType().getOrDefault(Names.fold(name), List.of()).stream(), name));
    }

    /** Every UCLASS whose name marks it as an actor. */
    public List<NativeType> actorClasses() {
        return typesIn(headersByType().entrySet().stream()
                        .filter(entry -> entry.getKey().startsWith("a"))
                        .flatMap(entry -> entry.getValue().stream())
                        .distinct()
                        .sorted())
                .filter(type -> type.name().startsWith("A"))
                .toList();
    }

    /** The classes that derive from one of the engine's replication graphs. Their module must name the plugin. */
    public List<NativeType> replicationGraphs() {
        String plugin = "ReplicationGraph";
        List<Path> modules = buildRulesByModule.values().stream()
                .filter(rules -> text(rules).contains(plugin))
                .map(Path::getParent)
                .toList();
        return typesIn(headers.stream()
                        .filter(header ->
                                buildRulesByModule.isEmpty() || modules.stream().anyMatch(header::startsWith))
                        .filter(header -> text(header).contains(plugin)))
                .filter(type -> type.parent()
                        .filter(Set.of("UReplicationGraph", "UBasicReplicationGraph")::contains)
                        .isPresent())
                .toList();
    }

    /** A line for each file that was wanted and could not be read. */
    public Collection<String> unreadable() {
        return unreadable;
    }

    /** The header, and the source files that bear its name or the class's. */
    List<CppFile> filesBeside(CppFile header, CppFile.Type type) {
        Stream<Path> namesakes = Stream.of(
                        stem(header.path().toString()), type.name().substring(1), type.name())
                .flatMap(this::named)
                .filter(file -> !isHeader(file));
        return Stream.concat(Stream.of(header.path()), namesakes)
                .distinct()
                .map(this::parse)
                .toList();
    }

    /** The source files, of any name, that seem to define the class's constructor or its replicated properties. */
    List<CppFile> filesDefining(CppFile.Type type) {
        if (sourcesByClass == null) {
            sourcesByClass = index(sources, TextSearch::definedClasses);
        }
        return sourcesByClass.getOrDefault(Names.fold(type.name()), List.of()).stream()
                .map(this::parse)
                .toList();
    }

    /** These files and all of the project's that they include, nearest first. */
    List<CppFile> withIncludes(List<CppFile> files) {
        List<CppFile> reached = new ArrayList<>(files);
        Set<Path> seen = new LinkedHashSet<>(files.stream().map(CppFile::path).toList());
        for (int i = 0; i < reached.size(); i++) {
            for (String include : reached.get(i).includes()) {
                included(include)
                        .filter(file -> seen.size() < MAX_INCLUDED_FILES && seen.add(file))
                        .forEach(file -> reached.add(parse(file)));
            }
        }
        return reached;
    }

    /** The source files of the same name, which define the constants that a header only declares. */
    Stream<CppFile> sourcesOf(CppFile header) {
        return named(stem(header.path().toString()))
                .filter(file -> !isHeader(file))
                .map(this::parse);
    }

    /** Of several headers with one name, the include's folders choose. */
    private Stream<Path> included(String include) {
        String tail = "/" + Names.fold(FilenameUtils.separatorsToUnix(include)).replaceAll(".*\\./", "");
        return named(stem(tail))
                .filter(file -> Names.fold(FilenameUtils.separatorsToUnix(file.toString()))
                        .endsWith(tail));
    }

    private Optional<NativeType> declaredIn(Stream<Path> files, String name) {
        return typesIn(files).filter(type -> type.name().equalsIgnoreCase(name)).findFirst();
    }

    private Stream<NativeType> typesIn(Stream<Path> files) {
        return files.map(this::parse)
                .flatMap(file -> file.types().stream().map(type -> new NativeType(this, file, type)));
    }

    private Map<String, List<Path>> headersByType() {
        if (headersByType == null) {
            headersByType = index(headers, TextSearch::declaredTypes);
        }
        return headersByType;
    }

    private Map<String, List<Path>> index(List<Path> files, Function<String, Set<String>> namesIn) {
        List<Set<String>> names =
                files.parallelStream().map(this::text).map(namesIn).toList();
        Map<String, List<Path>> index = new HashMap<>();
        for (int i = 0; i < files.size(); i++) {
            for (String name : names.get(i)) {
                index.computeIfAbsent(Names.fold(name), any -> new ArrayList<>())
                        .add(files.get(i));
            }
        }
        return index;
    }

    private Stream<Path> named(String stem) {
        return byStem.getOrDefault(Names.fold(stem), List.of()).stream();
    }

    private CppFile parse(Path file) {
        return parsed.computeIfAbsent(file, any -> CppFile.parse(file, text(file), build));
    }

    private String text(Path file) {
        try {
            if (Files.size(file) <= MAX_FILE_BYTES) {
                return SavedText.decode(Files.readAllBytes(file));
            }
            unreadable.add(file + ": is over " + Units.count(MAX_FILE_BYTES) + " bytes, so it is not read");
        } catch (IOException e) {
            unreadable.add(file + ": cannot be opened (" + e + ")");
        }
        return "";
    }

    private static boolean isHeader(Path file) {
        return FilenameUtils.isExtension(Names.fold(file.toString()), "h", "hpp");
    }

    private static String stem(String fileName) {
        return FilenameUtils.getBaseName(fileName.replace('\0', '?'));
    }
}
