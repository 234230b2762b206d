package dev.repscope.settings;

import static dev.repscope.settings.SettingWarning.Kind.BAD_VALUE;
import static dev.repscope.settings.SettingWarning.Kind.INERT;
import static dev.repscope.settings.SettingWarning.Kind.NOTE;

import dev.repscope.event.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the game's net driver in {@code NetDriverDefinitions}. The engine takes the first GameNetDriver of the list,
 * which begins with BaseEngine.ini's IpNetDriver unless a file clears or replaces it.
 */
final class DriverDefinitions {
    static final String KEY = "NetDriverDefinitions";

    private static final String ENGINE_SECTION = KeyHome.ENGINE.section();
    private static final String CLASS_NAME = "DriverClassName";
    private static final String FALLBACK = "DriverClassNameFallback";

    private static final IniLine BASE_DEFINITION = IniLine.parse(
            "+" + KEY + "=(DefName=\"GameNetDriver\",DriverClassName=\"" + DriverClass.IP + "\")",
            IniKind.ENGINE,
            new IniSection(ENGINE_SECTION, null),
            Origin.DEFAULT);

    private final List<IniLine> lines;
    private final Set<String> disabledPlugins;
    private final List<SettingWarning> warnings;

    /**
     * @param lines every line as written, those with {@code -} and {@code !} too
     * @param disabledPlugins folded names
     * @param warnings takes what there is to say about the definitions
     */
    DriverDefinitions(List<IniLine> lines, Set<String> disabledPlugins, List<SettingWarning> warnings) {
        this.lines = lines;
        this.disabledPlugins = disabledPlugins;
        this.warnings = warnings;
    }

    static boolean isDefinition(IniLine line) {
        return line.key().equalsIgnoreCase(KEY);
    }

    /** Empty when the files leave the engine's own choice in place. */
    Optional<ServerAssignment> gameNetDriver() {
        List<IniLine> read = new ArrayList<>(List.of(BASE_DEFINITION));
        for (IniLine line : lines) {
            if (isDefinition(line) && isRead(line)) {
                read.add(line);
            }
        }
        if (read.size() == 1) {
            return onlyOneConfigured();
        }
        // A list in a subclass's section replaces the parent's, so its lines come first.
        List<IniLine> candidates = Stream.of(
                        listOf(read, line -> isEngineSubclass(line) && !line.isIn("/Script/Engine.GameEngine")),
                        listOf(read, line -> line.isIn("/Script/Engine.GameEngine")),
                        listOf(read, line -> line.isIn(ENGINE_SECTION)))
                .flatMap(List::stream)
                .filter(DriverDefinitions::isForTheGame)
                .toList();
        if (candidates.isEmpty()) {
            return Optional.empty();
        }
        IniLine first = candidates.get(0);
        candidates.stream().skip(1).forEach(later -> warnIfHidden(later, first));
        return first.equals(BASE_DEFINITION)
                ? Optional.empty()
                : classOrFallback(first).map(driver -> assignment(driver, first));
    }

    private boolean isRead(IniLine line) {
        boolean read = line.file().isReadFor(KeyHome.ENGINE) && (line.isIn(ENGINE_SECTION) || isEngineSubclass(line));
        if (!read && isForTheGame(line)) {
            String why = Objects.requireNonNullElse(
                    line.section().falseHeader(), "it belongs under [/Script/Engine.GameEngine] in the Engine ini");
            warnings.add(SettingWarning.about(line, INERT, "has no effect: " + why));
        }
        return read;
    }

    private static boolean isEngineSubclass(IniLine line) {
        return Names.fold(line.section().name()).matches("/script/\\w++\\.\\w*gameengine");
    }

    /** The array that these lines leave. Lines with no prefix, as in a saved file, replace what other files gave. */
    private static List<IniLine> listOf(List<IniLine> lines, Predicate<IniLine> inSection) {
        List<IniLine> list = new ArrayList<>();
        String replacedBy = "";
        for (IniLine line : lines.stream().filter(inSection).toList()) {
            switch (line.operation()) {
                case CLEAR -> list.clear();
                case REMOVE -> list.removeIf(earlier -> removes(line, earlier));
                case APPEND -> list.add(line);
                case SET -> {
                    if (!line.origin().file().equals(replacedBy)) {
                        replacedBy = line.origin().file();
                        list.clear();
                    }
                    list.add(line);
                }
            }
        }
        return list;
    }

    /** The spelling of the base file's line varies between releases, so it is known by its class. */
    private static boolean removes(IniLine removal, IniLine earlier) {
        return earlier.equals(BASE_DEFINITION)
                ? isForTheGame(removal) && classIn(removal, CLASS_NAME).equals(Optional.of(DriverClass.IP))
                : removal.value().equalsIgnoreCase(earlier.value());
    }

    private void warnIfHidden(IniLine later, IniLine first) {
        if (later.equals(BASE_DEFINITION) || classIn(later, CLASS_NAME).equals(classIn(first, CLASS_NAME))) {
            return;
        }
        String winner = first.equals(BASE_DEFINITION)
                ? "the IpNetDriver of BaseEngine.ini"
                : "the one at " + first.origin().label();
        String why = later.isIn(first.section().name())
                ? "the engine takes the first GameNetDriver, which is " + winner + ". Put !" + KEY
                        + "=ClearArray above this line"
                : "the list under [" + first.section().name() + "] replaces this one, so the GameNetDriver is "
                        + winner;
        warnings.add(SettingWarning.about(later, INERT, "has no effect: " + why));
    }

    private Optional<DriverClass> classOrFallback(IniLine line) {
        Optional<DriverClass> named = classIn(line, CLASS_NAME);
        if (named.isPresent()
                && !disabledPlugins.contains(Names.fold(named.get().module()))) {
            return named;
        }
        Optional<DriverClass> fallback = classIn(line, FALLBACK);
        String problem = named.map(driver -> "names " + driver + ", whose plugin the project disables")
                .orElse("has no DriverClassName of the form /Script/Module.Class");
        warnings.add(
                fallback.isPresent()
                        ? SettingWarning.about(line, NOTE, problem + ", so the fallback is used: " + fallback.get())
                        : SettingWarning.about(line, BAD_VALUE, problem + ", and no fallback, so it is skipped"));
        return fallback;
    }

    /** A shipped game hides its definitions. If its server's file configures one driver alone, that is the one. */
    private Optional<ServerAssignment> onlyOneConfigured() {
        List<IniLine> configured = lines.stream()
                .filter(line ->
                        DriverClass.isDriverSection(line.section().name()) && !line.isIn(DriverClass.BASE_SECTION))
                .toList();
        return configured.stream()
                .findFirst()
                .filter(first ->
                        first.origin().isUser() && (first.origin().serverOnly() || first.file() == IniKind.ANY))
                .filter(first -> configured.stream()
                        .allMatch(line -> line.isIn(first.section().name())))
                .flatMap(first -> DriverClass.parse(first.section().name())
                        .filter(driver -> !driver.equals(DriverClass.IP))
                        .map(driver -> assignment(driver, first)));
    }

    private static boolean isForTheGame(IniLine line) {
        return line.field("DefName").filter("GameNetDriver"::equalsIgnoreCase).isPresent();
    }

    private static Optional<DriverClass> classIn(IniLine line, String field) {
        return line.field(field).flatMap(DriverClass::parse);
    }

    private static ServerAssignment assignment(DriverClass driver, IniLine line) {
        return new ServerAssignment(Key.GAME_NET_DRIVER, driver, line.origin());
    }
}
