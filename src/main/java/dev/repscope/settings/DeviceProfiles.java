package dev.repscope.settings;

import dev.repscope.event.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Console variables in device profiles: {@code +CVars=net.DormancyEnable=0} under {@code [LinuxServer DeviceProfile]}. */
final class DeviceProfiles {
    private static final String SUFFIX = " deviceprofile";
    private static final String SERVER = "server";

    private DeviceProfiles() {}

    static boolean isProfile(IniSection section) {
        return Names.fold(section.name()).endsWith(SUFFIX);
    }

    static boolean isServerProfile(IniSection section) {
        return Names.fold(section.name()).endsWith(SERVER + SUFFIX);
    }

    static boolean listsVariable(IniLine line) {
        return isProfile(line.section()) && line.key().equalsIgnoreCase("CVars");
    }

    /** The variable's own {@code name=value}, as a line of the same place. */
    static IniLine variableOf(IniLine line) {
        return IniLine.parse("+" + line.value(), line.file(), line.section(), line.origin());
    }

    /**
     * Leaves out the profiles that the server does not use. A platform's server profile derives from the platform's
     * own. With no platform the server profiles count, provided that they all say the same.
     */
    static IniContents forServer(IniContents contents, @Nullable String platform) {
        if (platform != null) {
            return keeping(contents, line -> line.isIn(platform + SUFFIX) || line.isIn(platform + SERVER + SUFFIX));
        }
        Map<String, Set<String>> valuesByProfile = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        List<IniLine> onServers = contents.lines().stream()
                .filter(line -> isServerProfile(line.section()))
                .toList();
        onServers.forEach(line -> valuesByProfile
                .computeIfAbsent(line.section().name(), name -> new HashSet<>())
                .add(Names.fold(line.value())));
        if (Set.copyOf(valuesByProfile.values()).size() <= 1) {
            return keeping(contents, line -> isServerProfile(line.section()));
        }
        String sentence = "Not read, since they differ: [" + String.join("], [", valuesByProfile.keySet())
                + "]. Choose one with --platform";
        return keeping(contents, line -> false)
                .followedBy(IniContents.of(new SettingWarning(
                        SettingWarning.Kind.NOT_MODELLED,
                        "--platform",
                        onServers.get(0).origin().label(),
                        sentence)));
    }

    private static IniContents keeping(IniContents contents, Predicate<IniLine> inUse) {
        return new IniContents(
                contents.lines().stream()
                        .filter(line -> !isProfile(line.section()) || inUse.test(line))
                        .toList(),
                contents.warnings());
    }
}
