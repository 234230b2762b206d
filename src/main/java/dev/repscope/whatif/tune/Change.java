package dev.repscope.whatif.tune;

import dev.repscope.event.ActorClass;
import dev.repscope.event.Dormancy;
import dev.repscope.settings.Wildcard;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One setting moved from one value to another, both as {@code --set} spells them.
 *
 * @param type the class, with its subclasses, or null for a setting of the server
 * @param setting the key, without a class
 * @param reason the finding or the cost that led to it
 */
public record Change(@Nullable ActorClass type, Field field, String setting, String from, String to, String reason) {
    static Change of(ActorClass type, Field field, double from, double to, String reason) {
        return new Change(type, field, field.key(), spell(from), spell(to), reason);
    }

    static Change ofServer(String setting, double from, double to, String reason) {
        return new Change(null, Field.SERVER, setting, spell(from), spell(to), reason);
    }

    /** Such as {@code BP_Npc:NetUpdateFrequency}. */
    public String key() {
        return type == null ? setting : type.name() + ":" + setting;
    }

    /** Such as "BP_Npc:NetUpdateFrequency 100 -> 10". */
    public String text() {
        return key() + " " + from + " -> " + to;
    }

    /** Whether the game must now call FlushNetDormancy before each change. */
    public boolean needsFlushes() {
        return field == Field.DORMANCY && !to.equals(Dormancy.AWAKE.engineName());
    }

    public List<String> assignments() {
        String own = key() + "=" + to;
        return type != null && needsFlushes() ? List.of(own, type.name() + ":FlushOnChange=true") : List.of(own);
    }

    boolean lowersFrequency() {
        return field == Field.FREQUENCY && Double.parseDouble(to) < Double.parseDouble(from);
    }

    /** Whether it sets a field of that class, which may be of another replay than its own. */
    boolean reaches(@Nullable ActorClass other) {
        return type != null && other != null && Wildcard.names(type.name(), other);
    }

    /** How many classes its own derives from. */
    int depth() {
        int depth = 0;
        for (ActorClass ancestor = type; ancestor != null; ancestor = ancestor.parent()) {
            depth++;
        }
        return depth;
    }

    private static String spell(double value) {
        return new BigDecimal(value)
                .setScale(4, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
