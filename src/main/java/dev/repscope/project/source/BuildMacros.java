package dev.repscope.project.source;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The macros that are known without a build: the engine's version, and those of a packaged server. */
record BuildMacros(Quantity major, Quantity minor) implements Expression.Scope {
    private static final Pattern VERSION = Pattern.compile("([45])\\.(\\d{1,2})\\b.*");

    /** {@code engine} is such as {@code 5.4}. Anything else, as a source build's id, leaves the version unknown. */
    static BuildMacros of(String engine) {
        Matcher version = VERSION.matcher(engine);
        return version.matches()
                ? new BuildMacros(Quantity.parse(version.group(1)), Quantity.parse(version.group(2)))
                : new BuildMacros(Quantity.UNKNOWN, Quantity.UNKNOWN);
    }

    @Override
    public Quantity valueOf(String name) {
        return switch (name) {
            case "ENGINE_MAJOR_VERSION" -> major;
            case "ENGINE_MINOR_VERSION" -> minor;
            case "WITH_EDITOR", "WITH_EDITORONLY_DATA", "UE_EDITOR" -> Quantity.of(false);
            case "WITH_SERVER_CODE", "WITH_ENGINE", "CPP" -> Quantity.of(true);
            default -> Quantity.UNKNOWN;
        };
    }

    @Override
    public Quantity call(String function, List<Quantity> arguments) {
        if (arguments.size() != 3) {
            return Quantity.UNKNOWN;
        }
        double ahead = 100 * (major.value() - arguments.get(0).value())
                + (minor.value() - arguments.get(1).value());
        // A project does not say which patch release it uses, only that it is 0 or later.
        boolean patchDecides = ahead == 0 && (arguments.get(2).value() > 0 || function.endsWith("NEWER_THAN"));
        if (Double.isNaN(ahead) || patchDecides) {
            return Quantity.UNKNOWN;
        }
        return switch (function) {
            case "UE_VERSION_OLDER_THAN" -> Quantity.of(ahead < 0);
            case "UE_VERSION_NEWER_THAN", "UE_VERSION_NEWER_THAN_OR_EQUAL" -> Quantity.of(ahead >= 0);
            default -> Quantity.UNKNOWN;
        };
    }
}
