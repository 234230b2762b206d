package dev.repscope.settings;

import dev.repscope.event.ActorClass;
import dev.repscope.event.Names;

/** Matches names without regard to case, {@code *} standing for any run of characters. It never backtracks. */
public final class Wildcard {
    private static final String BLUEPRINT_SUFFIX = "_C";

    private Wildcard() {}

    /** Whether the pattern matches this class or one that it derives from. */
    public static boolean names(String pattern, ActorClass type) {
        // Where Blueprints are spelled with their suffix, Weapon_C is not the C++ class Weapon that Rifle_C derives
        // from.
        boolean suffixMatters = hasSuffix(pattern) && hasSuffix(type.name());
        for (String name : type.lineage()) {
            if (suffixMatters ? matches(pattern, name) : namesClass(pattern, name)) {
                return true;
            }
        }
        return false;
    }

    /** A C++ class goes with or without its {@code A}, and a Blueprint with or without its {@code _C}. */
    static boolean namesClass(String pattern, String name) {
        if (pattern.indexOf('*') < 0) {
            int length = lengthWithoutSuffix(name);
            return (length == lengthWithoutSuffix(pattern) && pattern.regionMatches(true, 0, name, 0, length))
                    || isPrefixed(pattern, name)
                    || isPrefixed(name, pattern);
        }
        return matches(pattern, name)
                || matches(pattern, name.substring(0, lengthWithoutSuffix(name)))
                || (startsLikeCppName(pattern) && matches(pattern.substring(1), name))
                || (startsLikeCppName(name) && matches(pattern, name.substring(1)));
    }

    private static boolean hasSuffix(String name) {
        int length = BLUEPRINT_SUFFIX.length();
        return name.regionMatches(true, name.length() - length, BLUEPRINT_SUFFIX, 0, length);
    }

    private static int lengthWithoutSuffix(String name) {
        return name.length() - (hasSuffix(name) ? BLUEPRINT_SUFFIX.length() : 0);
    }

    /** AWeapon and aweapon are Weapon, but Asteroid is not Steroid. */
    private static boolean isPrefixed(String prefixed, String name) {
        return !name.isEmpty()
                && prefixed.length() == name.length() + 1
                && (prefixed.startsWith("a") || (prefixed.startsWith("A") && Character.isUpperCase(prefixed.charAt(1))))
                && prefixed.regionMatches(true, 1, name, 0, name.length());
    }

    /** {@code AShooter*} does, but {@code AI*} must not reach Item. */
    private static boolean startsLikeCppName(String text) {
        return text.length() > 2
                && text.charAt(0) == 'A'
                && Character.isUpperCase(text.charAt(1))
                && Character.isLowerCase(text.charAt(2));
    }

    static boolean matches(String pattern, String name) {
        if (pattern.indexOf('*') < 0) {
            return pattern.equalsIgnoreCase(name);
        }
        String[] parts = Names.fold(pattern).split("\\*", -1);
        String text = Names.fold(name);
        if (!text.startsWith(parts[0])) {
            return false;
        }
        int from = parts[0].length();
        for (int i = 1; i < parts.length - 1; i++) {
            int found = text.indexOf(parts[i], from);
            if (found < 0) {
                return false;
            }
            from = found + parts[i].length();
        }
        return text.substring(from).endsWith(parts[parts.length - 1]);
    }
}
