package dev.repscope.whatif.tune;

import dev.repscope.event.ActorClass;
import dev.repscope.event.InputException;
import dev.repscope.settings.Wildcard;
import org.jspecify.annotations.Nullable;

/** The user's limit on one side effect, for the classes that match a pattern, or for all if that is null. */
public record Limit(@Nullable String pattern, double value) {
    /** Reads {@code VALUE} or {@code CLASS=VALUE}. */
    public static Limit parse(String text) {
        int equals = text.lastIndexOf('=');
        String number = text.substring(equals + 1).strip();
        if (!number.matches("\\d{1,9}(\\.\\d{1,9})?|\\.\\d{1,9}") || equals == 0) {
            throw new InputException("\"" + text + "\" is not a limit; expected NUMBER or CLASS=NUMBER, with no unit");
        }
        return new Limit(equals < 0 ? null : text.substring(0, equals).strip(), Double.parseDouble(number));
    }

    boolean names(ActorClass type) {
        return pattern != null && Wildcard.names(pattern, type);
    }
}
