package dev.repscope.settings;

import dev.repscope.event.InputException;
import java.util.ArrayList;
import java.util.List;

/** Collects what the layers say, in the order in which it takes effect. */
record LayerContents(List<Assignment> assignments, List<SettingWarning> warnings) {
    LayerContents() {
        this(new ArrayList<>(), new ArrayList<>());
    }

    <T extends Assignment> List<T> assignments(Class<T> kind) {
        return assignments.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    void skip(String key, Origin origin, InputException why) {
        warnings.add(new SettingWarning(
                SettingWarning.Kind.BAD_VALUE, key, origin.label(), why.getMessage() + ", so it is skipped"));
    }
}
