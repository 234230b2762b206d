package dev.repscope.settings;

import java.util.ArrayList;
import java.util.List;

/** Collects what the layers say, in the order in which it takes effect. */
record Given(List<Assignment> assignments, List<SettingWarning> warnings, List<OtherDriver> otherDrivers) {
    Given() {
        this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    <T extends Assignment> List<T> assignments(Class<T> kind) {
        return assignments.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    void skip(String key, Origin origin, String why) {
        warnings.add(
                new SettingWarning(SettingWarning.Kind.BAD_VALUE, key, origin.label(), why + ", so it is skipped"));
    }
}
