package dev.repscope.settings;

import dev.repscope.event.Names;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Which of the engine's ini files a file is. As in the engine, its name decides. */
enum IniKind {
    ENGINE("an Engine ini"),
    GAME("a Game ini"),
    CONSOLE_VARIABLES("ConsoleVariables.ini"),
    DEVICE_PROFILES("a DeviceProfiles ini"),
    /** One of the engine's files that no network setting is read from. */
    UNRELATED("neither the Engine nor the Game ini"),
    /** The user's own file, in which any section counts. */
    ANY("a file of your own");

    private static final Pattern ENGINE_NAME = Pattern.compile("[a-z0-9]*engine\\..*");
    private static final Pattern GAME_NAME = Pattern.compile("[a-z0-9]*game\\..*");
    private static final Pattern UNRELATED_NAME =
            Pattern.compile("(base|default)?(gameusersettings|input|editor|scalability)\\.ini");
    private static final Pattern SERVER_NAME = Pattern.compile("(.*[^a-z]|.*server)?engine\\..*");

    private final String description;

    IniKind(String description) {
        this.description = description;
    }

    static IniKind of(Path file) {
        String name = nameOf(file);
        if (ENGINE_NAME.matcher(name).matches()) {
            return ENGINE;
        }
        if (GAME_NAME.matcher(name).matches()) {
            return GAME;
        }
        if (name.endsWith("deviceprofiles.ini")) {
            return DEVICE_PROFILES;
        }
        if (name.equals("consolevariables.ini")) {
            return CONSOLE_VARIABLES;
        }
        return UNRELATED_NAME.matcher(name).matches() ? UNRELATED : ANY;
    }

    /** Clients are built with the project's DefaultEngine.ini, but never see a server's own Engine.ini. */
    static boolean isServerOnly(Path file) {
        return SERVER_NAME.matcher(nameOf(file)).matches();
    }

    static String nameOf(Path file) {
        return Names.fold(String.valueOf(file.getFileName()));
    }

    boolean isReadFor(KeyHome home) {
        return switch (this) {
            case ENGINE -> home != KeyHome.NETWORK_MANAGER;
            case GAME -> home == KeyHome.NETWORK_MANAGER;
            case CONSOLE_VARIABLES -> home == KeyHome.CONSOLE || home == KeyHome.GRAPH;
            case DEVICE_PROFILES, UNRELATED -> false;
            case ANY -> true;
        };
    }

    String description() {
        return description;
    }
}
