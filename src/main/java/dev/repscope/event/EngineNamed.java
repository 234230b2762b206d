package dev.repscope.event;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A constant that captures, settings and reports spell as the engine does. */
public interface EngineNamed {
    String engineName();

    /** Finds a constant whatever its letter case, as the engine's own names do. */
    static <T extends EngineNamed> @Nullable T find(T[] constants, String name) {
        for (T constant : constants) {
            if (constant.engineName().equalsIgnoreCase(name)) {
                return constant;
            }
        }
        return null;
    }

    /** As {@link #find}, refusing an unknown name with the nearest known ones. */
    static <T extends EngineNamed> T parse(T[] constants, String name, String what) {
        T found = find(constants, name);
        if (found == null) {
            List<String> known = Arrays.stream(constants).map(T::engineName).toList();
            throw new InputException("unknown " + what + " \"" + name + "\"" + Names.suggestion(name, known));
        }
        return found;
    }
}
